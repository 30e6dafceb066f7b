tricade_tests(chart
    SUITES analysis_test.cpp chart_editor_test.cpp drafting_test.cpp finishing_test.cpp timing_editing_test.cpp
    SOURCES chart_rig.h made_music.cpp made_music.h
    LINKS tricade_editors_chart tricade_test_editors tricade_test_sounds)
add_dependencies(test_chart tricade)
