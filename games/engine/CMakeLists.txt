add_subdirectory(audio)

# Not by pkg-config, whose flags for Windows take over main.
find_package(SDL2 REQUIRED GLOBAL)

tricade_module(tricade_engine
    SOURCES
        controls/binding_table.cpp controls/binding_table.h
        controls/bindings.cpp controls/bindings.h
        controls/gamepads.cpp controls/gamepads.h
        controls/key_log.cpp controls/key_log.h
        controls/key_place.cpp controls/key_place.h
        controls/key_upgrade.cpp controls/key_upgrade.h
        controls/keyboard_layout.cpp controls/keyboard_layout.h
        controls/known_pads.cpp controls/known_pads.h
        controls/pad_layout.cpp controls/pad_layout.h
        controls/pad_reader.cpp controls/pad_reader.h
        controls/pad_router.cpp controls/pad_router.h
        controls/pad_setup.cpp controls/pad_setup.h
        controls/press_dialog.cpp controls/press_dialog.h
        controls/shared_controls.cpp controls/shared_controls.h
        controls/trigger.cpp controls/trigger.h
        draw/art.cpp draw/art.h
        draw/atlas.cpp draw/atlas.h
        draw/draw_list.cpp draw/draw_list.h
        draw/gl_renderer.cpp draw/gl_renderer.h
        draw/ink.cpp draw/ink.h
        draw/mesh.cpp draw/mesh.h
        draw/raster_cache.cpp draw/raster_cache.h
        draw/software_renderer.cpp draw/software_renderer.h
        draw/steady_text.h
        look/focus_ring.cpp look/focus_ring.h
        look/icons.cpp look/icons.h
        look/language.cpp look/language.h
        look/plain_text.cpp look/plain_text.h
        look/theme.cpp look/theme.h
        menu/background_work.cpp menu/background_work.h
        menu/background_reader.h
        menu/choice_card.cpp menu/choice_card.h
        menu/choice_page.cpp menu/choice_page.h
        menu/deferred.h
        menu/inspector.cpp menu/inspector.h
        menu/menu_page.cpp menu/menu_page.h
        menu/shell.h
        platform/game_view.h
        platform/keyboard.h
        screen/announcer.cpp screen/announcer.h
        screen/card_holder.cpp screen/card_holder.h
        screen/cards.cpp screen/cards.h
        screen/game_screen.cpp screen/game_screen.h
        screen/input_reader.cpp screen/input_reader.h
        screen/input_router.cpp screen/input_router.h
        screen/overlay.cpp screen/overlay.h
        screen/stage.cpp screen/stage.h
        game_module.h
        game_session.h
        input.cpp input.h
        play_clock.h
        play_request.h
        player_settings.h
        user_settings.cpp user_settings.h
    LINKS tricade_project tricade_images tricade_audio Qt6::Concurrent Qt6::Widgets Qt6::OpenGL Qt6::Svg)
target_link_libraries(tricade_engine PRIVATE SDL2::SDL2)

if(WIN32)
    find_package(Qt6 REQUIRED COMPONENTS OpenGLWidgets GLOBAL)
    target_sources(tricade_engine PRIVATE platform/windows_game_view.cpp platform/windows_keyboard.cpp)
    target_link_libraries(tricade_engine PRIVATE Qt6::OpenGLWidgets)
    # Its macros would spoil names in the other sources.
    set_source_files_properties(platform/windows_keyboard.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    pkg_check_modules(XKB REQUIRED IMPORTED_TARGET GLOBAL xkbcommon xkbcommon-x11 xcb xcb-xkb)
    target_sources(tricade_engine PRIVATE platform/x11_game_view.cpp platform/x11_keyboard.cpp)
    target_link_libraries(tricade_engine PRIVATE PkgConfig::XKB)
endif()
