tricade_tests(endurance
    SUITES monkey_test.cpp
    LINUX_SUITES soak_test.cpp
    SOURCES monkey.cpp monkey.h
    LINKS tricade_app tricade_test_gui)

if(NOT WIN32)
    tricade_test(endurance.kills ${TRICADE_HEADLESS} ${PROJECT_SOURCE_DIR}/scripts/kill-test $<TARGET_FILE:tricade> --kills 3)
endif()
