tricade_tests(access
    SUITES bindings_test.cpp comfort_test.cpp mats_test.cpp pads_test.cpp screens_test.cpp touch_test.cpp
    LINUX_SUITES layouts_test.cpp
    SOURCES virtual_pad.cpp virtual_pad.h window_rig.cpp window_rig.h
    LINKS tricade_app tricade_test_gui SDL2::SDL2)
if(WIN32)
    return()
endif()

pkg_check_modules(XTest REQUIRED IMPORTED_TARGET x11 xtst)
target_sources(test_access PRIVATE real_keyboard.cpp real_keyboard.h)
target_link_libraries(test_access PRIVATE PkgConfig::XTest)
# Xlib's macros would spoil Qt's names in the other sources.
set_source_files_properties(real_keyboard.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

tricade_test(access.touch_at_2x ${TRICADE_HEADLESS} $<TARGET_FILE:test_access> touch)
set_tests_properties(access.touch_at_2x PROPERTIES ENVIRONMENT "QT_SCALE_FACTOR=2;TRICADE_SCREEN=1600x960")

tricade_test(access.screen_reader ${TRICADE_HEADLESS}
    dbus-run-session /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/screen_reader_test.py $<TARGET_FILE:tricade>)
