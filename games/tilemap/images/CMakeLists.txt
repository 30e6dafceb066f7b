tricade_module(tricade_tile_images
    SOURCES
        map_painter.cpp map_painter.h
        map_sprites.cpp map_sprites.h
        mosaic.cpp mosaic.h
        object_shapes.cpp object_shapes.h
        picture_export.cpp picture_export.h
        sprite_art.cpp sprite_art.h
        tile_images.cpp tile_images.h
        viewport.h
    LINKS tricade_tilemap tricade_engine)
