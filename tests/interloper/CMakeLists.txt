tricade_tests(interloper
    SUITES built_in_maps_test.cpp content_test.cpp recorded_turns_test.cpp rules_test.cpp session_test.cpp
    LINKS tricade_interloper_scene tricade_test_gui)
