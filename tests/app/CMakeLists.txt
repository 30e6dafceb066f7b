
tricade_tests(songs SUITES song_screen_test.cpp LINKS tricade_app tricade_test_gui tricade_test_sounds)

tricade_tests(maps SUITES map_commands_test.cpp LINKS tricade_core)
add_dependencies(test_maps tricade)
