tricade_tests(pictures SUITES reference_test.cpp SOURCES likeness.cpp likeness.h LINKS tricade_app tricade_test_gui)
