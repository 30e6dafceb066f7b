tricade_tests(sharing
    SUITES
        file_moves_test.cpp fixtures_test.cpp limits_test.cpp pack_test.cpp trouble_test.cpp
        version_difference_test.cpp zip_test.cpp
    SOURCES small_project.cpp small_project.h
    LINKS tricade_app tricade_test_editors)
add_dependencies(test_sharing tricade)
