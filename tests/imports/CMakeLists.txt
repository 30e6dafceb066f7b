tricade_tests(imports
    SUITES encodings_test.cpp song_commands_test.cpp song_problems_test.cpp
    SOURCES problem_rows.h ../editors/chart/made_music.cpp
    LINKS tricade_app tricade_test_editors tricade_test_sounds)
add_dependencies(test_imports tricade)
