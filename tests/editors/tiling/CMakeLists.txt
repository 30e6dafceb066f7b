add_library(tricade_test_tiling STATIC map_rig.cpp map_rig.h)
target_link_libraries(tricade_test_tiling PUBLIC tricade_test_editors tricade_editors_tiling)

tricade_tests(tiling
    SUITES
        files_on_disk_test.cpp object_tools_test.cpp picture_test.cpp random_use_test.cpp
        shared_tilesets_test.cpp terrain_test.cpp tile_tools_test.cpp tileset_editor_test.cpp
    LINKS tricade_test_tiling tricade_interloper)
