
tricade_tests(songs SUITES song_screen_test.cpp LINKS tricade_app tricade_test_gui tricade_test_sounds)

tricade_tests(boards SUITES board_menu_test.cpp LINKS tricade_app tricade_test_gui)

tricade_tests(player SUITES kept_content_test.cpp campaign_play_test.cpp level_menu_test.cpp LINKS tricade_app tricade_test_gui)

tricade_tests(maps SUITES map_commands_test.cpp LINKS tricade_core)
add_dependencies(test_maps tricade)
tricade_tests(app
    SUITES export_test.cpp own_game_test.cpp profile_test.cpp window_test.cpp
    LINUX_SUITES command_line_test.cpp
    SOURCES gift.h
    LINKS tricade_app tricade_player tricade_test_editors)
add_dependencies(test_app tricade)

add_library(tricade_toy_game STATIC toy_game.cpp toy_game.h)
target_link_libraries(tricade_toy_game PUBLIC tricade_editors_common)
add_executable(tricade_with_toy toy_main.cpp)
target_link_libraries(tricade_with_toy PRIVATE tricade_app tricade_toy_game)
tricade_tests(modules SUITES modules_test.cpp LINKS tricade_app tricade_toy_game tricade_test_editors)
add_dependencies(test_modules tricade_with_toy)
