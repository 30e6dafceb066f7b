tricade_module(tricade_app
    SOURCES
        catalog.cpp catalog.h
        checks.cpp checks.h
        modules.cpp modules.h
        cli/command_line.cpp cli/command_line.h
        cli/commands.h
        cli/file_commands.cpp
        cli/window_commands.cpp
        help/manual.cpp help/manual.h
        help/manual_search.cpp help/manual_search.h
        home/home_model.cpp home/home_model.h
        home/home_screen.cpp home/home_screen.h
        settings/controls_page.cpp settings/controls_page.h
        settings/mat_picture.cpp settings/mat_picture.h
        settings/pad_setup_dialog.cpp settings/pad_setup_dialog.h
        settings/settings_dialog.cpp settings/settings_dialog.h
        settings/start_up.cpp settings/start_up.h
        window/editor_choice.cpp window/editor_choice.h
        window/file_report.cpp window/file_report.h
        window/game_opener.cpp window/game_opener.h
        window/main_window.cpp window/main_window.h
        window/new_project_dialog.cpp window/new_project_dialog.h
        window/pads.cpp window/pads.h
        window/settings_file.cpp window/settings_file.h
        window/sharing_dialogs.cpp window/sharing_dialogs.h
        window/unfinished_work.cpp window/unfinished_work.h
        window/user_project.cpp window/user_project.h
    LINKS tricade_editors_game tricade_editors_chart tricade_editors_level tricade_editors_map
        tricade_translations Qt6::Quick Qt6::QuickWidgets)
target_compile_definitions(tricade_app PRIVATE TRICADE_VERSION="${PROJECT_VERSION}")

file(GLOB qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} home/*.qml)
tricade_add_resources(tricade_app home PREFIX / FILES ${qml_files})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
list(FILTER manual EXCLUDE REGEX "/(architecture|performance)\\.md$")
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/manual/*)
list(APPEND manual ${pictures})
tricade_add_resources(tricade_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(tricade main.cpp)
target_link_libraries(tricade PRIVATE tricade_app)
