tricade_tests(taptap
    SUITES
        dwi_test.cpp performance_test.cpp rule_versions_test.cpp rules_test.cpp samples_test.cpp simfile_test.cpp
        song_text_test.cpp timing_test.cpp
    SOURCES fixtures.h
    LINKS tricade_taptap)

tricade_tests(taptap_scene
    SUITES built_in_songs_test.cpp play_test.cpp song_pictures_test.cpp sync_check_test.cpp
    LINKS tricade_app tricade_test_gui tricade_test_sounds)
