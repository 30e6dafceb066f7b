tricade_tests(engine
    SUITES drawing_test.cpp game_screen_test.cpp input_time_test.cpp pad_reading_test.cpp
    LINKS tricade_test_gui)
