add_subdirectory(sharing)

tricade_module(tricade_app
    SOURCES
        catalog/catalog.cpp catalog/catalog.h
        catalog/file_facts.cpp catalog/file_facts.h
        catalog/tiled_format.cpp

        catalog/music_files.cpp catalog/music_files.h
        catalog/taptap_entry.cpp
        songs/density_graph.cpp songs/density_graph.h
        songs/library.cpp songs/library.h
        songs/options_panel.cpp songs/options_panel.h
        songs/play_choices.cpp songs/play_choices.h
        songs/song_cache.cpp songs/song_cache.h
        songs/song_card.cpp songs/song_card.h
        songs/song_entry.cpp songs/song_entry.h
        songs/song_list.cpp songs/song_list.h
        songs/song_screen.cpp songs/song_screen.h

        catalog/knight_entry.cpp
        campaign/campaign_map.cpp campaign/campaign_map.h
        campaign/knight_menu.cpp campaign/knight_menu.h
        campaign/progress.cpp campaign/progress.h

        catalog/interloper_entry.cpp
        boards/board_menu.cpp boards/board_menu.h
        boards/board_play.cpp boards/board_play.h
        boards/timeline.cpp boards/timeline.h

        cli/command.h
        cli/command_line.cpp cli/command_line.h
        cli/file_commands.cpp
        cli/window_commands.cpp
        home/home_model.cpp home/home_model.h
        home/home_screen.cpp home/home_screen.h
        menu/choice_page.cpp menu/choice_page.h
        menu/menu_page.cpp menu/menu_page.h
        profile/profile.cpp profile/profile.h
        help/manual.cpp help/manual.h
        settings/controls_page.cpp settings/controls_page.h
        settings/settings_dialog.cpp settings/settings_dialog.h
        settings/start_up.cpp settings/start_up.h
        shell.h
        window/main_window.cpp window/main_window.h
        window/pads.cpp window/pads.h
        window/settings_file.cpp window/settings_file.h
        window/sharing_dialogs.cpp window/sharing_dialogs.h
        window/user_project.cpp window/user_project.h
    LINKS
        tricade_editors_common tricade_sharing
        tricade_translations Qt6::Quick Qt6::QuickWidgets Qt6::Sql

        tricade_editors_chart
        tricade_editors_level

        tricade_editors_map
)
target_compile_definitions(tricade_app PRIVATE TRICADE_VERSION="${PROJECT_VERSION}")

file(GLOB qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} home/*.qml)
tricade_add_resources(tricade_app home PREFIX / FILES ${qml_files})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
tricade_add_resources(tricade_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(tricade main.cpp)
target_link_libraries(tricade PRIVATE tricade_app)
