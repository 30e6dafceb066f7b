tricade_tests(access
    SUITES bindings_test.cpp comfort_test.cpp pads_test.cpp screens_test.cpp touch_test.cpp
    SOURCES window_rig.cpp window_rig.h
    LINKS tricade_app tricade_test_gui PkgConfig::SDL2)

add_test(NAME access.touch_at_2x COMMAND ${PROJECT_SOURCE_DIR}/scripts/headless $<TARGET_FILE:test_access> touch)
set_tests_properties(access.touch_at_2x PROPERTIES ENVIRONMENT "QT_SCALE_FACTOR=2;TRICADE_SCREEN=1600x960")

add_test(NAME access.screen_reader
    COMMAND dbus-run-session /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/screen_reader_test.py $<TARGET_FILE:tricade>)
set_tests_properties(access.screen_reader PROPERTIES SKIP_RETURN_CODE 77)
