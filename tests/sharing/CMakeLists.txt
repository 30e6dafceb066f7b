tricade_tests(sharing
    SUITES
        file_moves_test.cpp fixtures_test.cpp game_files_test.cpp limits_test.cpp
        listing_test.cpp names_and_versions_test.cpp outputs_test.cpp pack_test.cpp trouble_test.cpp
        version_difference_test.cpp zip_test.cpp
    LINUX_SUITES cut_off_rename_test.cpp
    SOURCES small_project.cpp small_project.h
    LINKS tricade_app tricade_test_editors)
add_dependencies(test_sharing tricade)
