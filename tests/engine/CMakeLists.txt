tricade_tests(engine
    SUITES drawing_test.cpp game_screen_test.cpp input_time_test.cpp pad_reading_test.cpp
    WINDOWS_SUITES windows_keys_test.cpp
    LINKS tricade_test_gui)
set_source_files_properties(windows_keys_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
