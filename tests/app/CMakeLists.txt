
tricade_tests(songs SUITES song_screen_test.cpp LINKS tricade_app tricade_test_gui tricade_test_sounds)
