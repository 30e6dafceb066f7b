tricade_tests(core SUITES files_test.cpp replay_test.cpp values_test.cpp)
