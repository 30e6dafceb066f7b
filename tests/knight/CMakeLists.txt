add_library(tricade_test_knight STATIC sketch.cpp sketch.h toy_levels.cpp toy_levels.h)
target_link_libraries(tricade_test_knight PUBLIC tricade_test_main tricade_knight)

tricade_tests(knight
    SUITES
        assists_test.cpp bots_test.cpp campaign_test.cpp classic_test.cpp enemies_test.cpp hunt_test.cpp
        level_files_test.cpp moves_test.cpp platforming_test.cpp properties_test.cpp solver_test.cpp things_test.cpp
        time_trials_test.cpp toys_test.cpp turned_test.cpp
    LINKS tricade_test_knight)

tricade_tests(knight_scene
    SUITES gestures_test.cpp play_test.cpp scene_test.cpp
    LINKS tricade_test_gui tricade_test_knight tricade_knight_scene)
