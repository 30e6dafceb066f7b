tricade_tests(chart
    SUITES analysis_test.cpp chart_editor_test.cpp
    SOURCES made_music.cpp made_music.h
    LINKS tricade_editors_chart tricade_test_editors tricade_test_sounds)
