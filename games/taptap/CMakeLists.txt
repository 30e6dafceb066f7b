tricade_module(tricade_taptap
    SOURCES
        rules/classic_rules.cpp rules/classic_rules.h
        rules/match.cpp rules/match.h
        rules/options.cpp rules/options.h
        rules/rules.cpp rules/rules.h
        rules/song_rules.cpp rules/song_rules.h
        rules/tally.cpp rules/tally.h
        rules/timed_chart.cpp rules/timed_chart.h
        simfile/conversion.cpp simfile/conversion.h
        simfile/encoding.cpp simfile/encoding.h
        simfile/layout.cpp simfile/layout.h
        simfile/note_text.cpp simfile/note_text.h
        simfile/reader.cpp
        simfile/simfile.h
        simfile/tag_values.cpp simfile/tag_values.h
        simfile/tags.cpp simfile/tags.h
        simfile/writer.cpp
        song/note.h
        song/song.cpp song/song.h
        song/song_folder.cpp song/song_folder.h
        song/song_info.cpp song/song_info.h
        song/song_problems.cpp song/song_problems.h
        song/timing.cpp song/timing.h
        song/timing_data.cpp song/timing_data.h
    LINKS tricade_core)

add_subdirectory(scene)
