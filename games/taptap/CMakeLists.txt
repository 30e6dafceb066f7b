tricade_module(tricade_taptap
    FOLDERS content rules solver
    SOURCES
        content/note.cpp content/note.h
        content/packs.cpp content/packs.h
        content/song.cpp content/song.h
        content/song_files.cpp content/song_files.h
        content/song_folder.cpp content/song_folder.h
        content/song_info.cpp content/song_info.h
        content/song_marks.cpp content/song_marks.h
        content/song_problems.cpp content/song_problems.h
        content/timing.cpp content/timing.h
        content/timing_data.cpp content/timing_data.h
        content/simfile/conversion.cpp content/simfile/conversion.h
        content/simfile/dwi.cpp content/simfile/dwi.h
        content/simfile/layout.cpp content/simfile/layout.h
        content/simfile/note_text.cpp content/simfile/note_text.h
        content/simfile/reader.cpp
        content/simfile/simfile.h
        content/simfile/tag_values.cpp content/simfile/tag_values.h
        content/simfile/tags.cpp content/simfile/tags.h
        content/simfile/writer.cpp
        rules/chart_stats.cpp rules/chart_stats.h
        rules/classic_rules.cpp rules/classic_rules.h
        rules/match.cpp rules/match.h
        rules/options.cpp rules/options.h
        rules/performance.cpp rules/performance.h
        rules/rules.cpp rules/rules.h
        rules/rule_versions.h
        rules/song_rules.cpp rules/song_rules.h
        rules/tally.cpp rules/tally.h
        rules/timed_chart.cpp rules/timed_chart.h
        solver/coach.cpp solver/coach.h
        solver/feet.cpp solver/feet.h
        solver/stance.cpp solver/stance.h
        solver/step_rows.cpp solver/step_rows.h
    LINKS tricade_project)

add_subdirectory(listening)
add_subdirectory(scene)
add_subdirectory(menu)

tricade_module(tricade_taptap_module
    SOURCES file_types.cpp file_types.h module.cpp module.h
    LINKS tricade_taptap_menu)
