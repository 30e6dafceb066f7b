tricade_tests(interloper
    SUITES
        built_in_maps_test.cpp content_test.cpp explanation_test.cpp generator_test.cpp pieces_test.cpp
        random_mixes_test.cpp recorded_turns_test.cpp rule_sets_test.cpp rules_test.cpp saved_games_test.cpp session_test.cpp solver_test.cpp
    SOURCES random_rules.h
    LINKS tricade_interloper_scene tricade_test_gui)
