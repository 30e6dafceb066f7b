pkg_check_modules(TagLib REQUIRED IMPORTED_TARGET taglib)

tricade_module(tricade_chart_finishing
    SOURCES
        checklist.cpp checklist.h
        music_tags.cpp music_tags.h
        song_pack.cpp song_pack.h
    LINKS tricade_chart_analysis tricade_taptap_module PkgConfig::TagLib)
