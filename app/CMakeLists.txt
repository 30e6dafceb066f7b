# What the app and the player share.
tricade_module(tricade_app_common
    FOLDERS cli common export settings
    SOURCES
        cli/command_line.cpp cli/command_line.h
        cli/commands.h
        cli/file_commands.cpp
        common/checks.cpp common/checks.h
        common/game_catalog.cpp common/game_catalog.h
        common/game_window.cpp common/game_window.h
        common/pads.cpp common/pads.h
        common/settings_file.cpp common/settings_file.h
        common/window_program.cpp common/window_program.h
        common/window_size.h
        export/game_export.cpp export/game_export.h
        export/game_icon.cpp export/game_icon.h
        export/player_files.cpp export/player_files.h
        settings/controls_page.cpp settings/controls_page.h
        settings/mat_picture.cpp settings/mat_picture.h
        settings/pad_setup_dialog.cpp settings/pad_setup_dialog.h
        settings/settings_dialog.cpp settings/settings_dialog.h
        settings/start_up.cpp settings/start_up.h
    LINKS tricade_title tricade_translations)
target_compile_definitions(tricade_app_common PUBLIC TRICADE_VERSION="${PROJECT_VERSION}")
set_target_properties(tricade_app_common PROPERTIES UNITY_BUILD_BATCH_SIZE 9)

add_subdirectory(player)

tricade_module(tricade_app
    SOURCES
        catalog.cpp catalog.h
        modules.cpp modules.h
        help/manual.cpp help/manual.h
        help/manual_search.cpp help/manual_search.h
        home/home_model.cpp home/home_model.h
        home/home_screen.cpp home/home_screen.h
        window/editor_choice.cpp window/editor_choice.h
        window/export_dialog.cpp window/export_dialog.h
        window/file_report.cpp window/file_report.h
        window/folder_chooser.cpp window/folder_chooser.h
        window/game_opener.cpp window/game_opener.h
        window/main_window.cpp window/main_window.h
        window/new_project_dialog.cpp window/new_project_dialog.h
        window/sharing_dialogs.cpp window/sharing_dialogs.h
        window/unfinished_work.cpp window/unfinished_work.h
        window/user_project.cpp window/user_project.h
        window/window_commands.cpp window/window_commands.h
    LINKS tricade_app_common tricade_editors_game tricade_editors_chart tricade_editors_level tricade_editors_map
        Qt6::Quick Qt6::QuickWidgets)
set_target_properties(tricade_app PROPERTIES UNITY_BUILD_BATCH_SIZE 9)

file(GLOB qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} home/*.qml)
tricade_add_resources(tricade_app home PREFIX / FILES ${qml_files})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
list(FILTER manual EXCLUDE REGEX "/(architecture|building|performance)\\.md$")
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/manual/*)
list(APPEND manual ${pictures})
tricade_add_resources(tricade_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

tricade_program(tricade main.cpp)
target_link_libraries(tricade PRIVATE tricade_app)
# Export copies it.
add_dependencies(tricade player)
