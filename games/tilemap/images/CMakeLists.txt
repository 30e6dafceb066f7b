tricade_module(tricade_tile_images
    SOURCES
        cell_painter.cpp cell_painter.h
        map_painter.cpp map_painter.h
        picture_export.cpp picture_export.h
        tile_images.cpp tile_images.h
    LINKS tricade_tilemap tricade_engine)
