tricade_tests(taptap
    SUITES rules_test.cpp samples_test.cpp simfile_test.cpp timing_test.cpp
    SOURCES fixtures.h
    LINKS tricade_taptap)
