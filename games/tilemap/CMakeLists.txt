pkg_check_modules(TilemapCodecs REQUIRED IMPORTED_TARGET GLOBAL expat libdeflate libzstd)

tricade_module(tricade_tilemap
    SOURCES
        cell_grid.cpp cell_grid.h
        element.cpp element.h
        gid.h
        image_files.cpp image_files.h
        map.cpp map.h
        map_edits.cpp map_edits.h
        map_lines.cpp map_lines.h
        map_file.cpp map_file.h
        map_object.cpp map_object.h
        map_report.cpp map_report.h
        missing_files.cpp missing_files.h
        object_index.cpp object_index.h
        object_list.cpp object_list.h
        persistent_map.h
        project_maps.cpp project_maps.h
        properties.cpp properties.h
        sheet_columns.cpp sheet_columns.h
        tileset.cpp tileset.h
        tiled/cell_codec.cpp tiled/cell_codec.h
        tiled/element_reader.cpp tiled/element_reader.h
        tiled/element_writer.cpp tiled/element_writer.h
        tiled/ids.cpp tiled/ids.h
        tiled/json_input.cpp tiled/json_output.cpp tiled/json_schema.h
        tiled/map_input.cpp tiled/map_output.cpp
        tiled/mapping.h
        tiled/object_mapping.cpp
        tiled/syntax.cpp tiled/syntax.h
        tiled/tileset_mapping.cpp
        tiled/xml_syntax.cpp
    LINKS tricade_project tricade_images PkgConfig::TilemapCodecs)

add_subdirectory(images)
add_subdirectory(types)
