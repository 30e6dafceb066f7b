add_subdirectory(sharing)

tricade_module(tricade_app
    SOURCES
        catalog/catalog.cpp catalog/catalog.h
        catalog/file_facts.cpp catalog/file_facts.h
        catalog/tiled_format.cpp

        catalog/music_files.cpp catalog/music_files.h
        catalog/taptap_entry.cpp

        catalog/knight_entry.cpp

        catalog/interloper_entry.cpp

        cli/command.h
        cli/command_line.cpp cli/command_line.h
        cli/file_commands.cpp
        cli/window_commands.cpp
        home/home_model.cpp home/home_model.h
        home/home_screen.cpp home/home_screen.h
        help/manual.cpp help/manual.h
        settings/controls_page.cpp settings/controls_page.h
        settings/settings_dialog.cpp settings/settings_dialog.h
        settings/start_up.cpp settings/start_up.h
        window/main_window.cpp window/main_window.h
        window/pads.cpp window/pads.h
        window/settings_file.cpp window/settings_file.h
        window/sharing_dialogs.cpp window/sharing_dialogs.h
        window/user_project.cpp window/user_project.h
    LINKS
        tricade_editors_common tricade_sharing
        tricade_translations Qt6::Quick Qt6::QuickWidgets Qt6::Sql

        tricade_editors_chart tricade_taptap_menu tricade_knight_menu tricade_interloper_menu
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
