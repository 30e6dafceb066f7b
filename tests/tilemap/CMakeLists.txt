add_library(tricade_test_map_files STATIC map_files.cpp map_files.h)
target_link_libraries(tricade_test_map_files PUBLIC tricade_test_main tricade_tilemap)

tricade_tests(tilemap
    SUITES
        bad_files_test.cpp formats_test.cpp ids_and_order_test.cpp model_test.cpp object_list_test.cpp
        sample_maps_test.cpp
    LINKS tricade_test_map_files)

tricade_tests(map_drawing
    SUITES drawing_test.cpp own_look_test.cpp sheets_test.cpp
    LINKS tricade_test_map_files tricade_test_knight tricade_knight_scene tricade_interloper_scene)
