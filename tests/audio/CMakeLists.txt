add_library(tricade_test_sounds STATIC test_sounds.cpp test_sounds.h)
target_link_libraries(tricade_test_sounds PUBLIC tricade_audio)

tricade_tests(audio SUITES formats_test.cpp mixing_test.cpp playback_test.cpp LINKS tricade_test_sounds)
