pkg_check_modules(TagLib REQUIRED IMPORTED_TARGET taglib)

tricade_module(tricade_chart_finishing
    SOURCES
        attachments.cpp attachments.h
        checklist.cpp checklist.h
        music_commands.cpp music_commands.h
        music_tags.cpp music_tags.h
        song_from_music.cpp song_from_music.h
        song_pack.cpp song_pack.h
    LINKS tricade_chart_analysis tricade_taptap_module PkgConfig::TagLib)
