tricade_tests(level
    SUITES design_tools_test.cpp enemy_editor_test.cpp hero_editor_test.cpp level_editor_test.cpp
    LINKS tricade_test_tiling tricade_editors_level)
