tricade_tests(tilemap
    SUITES bad_files_test.cpp formats_test.cpp model_test.cpp object_list_test.cpp sample_maps_test.cpp
    LINKS tricade_tilemap)
