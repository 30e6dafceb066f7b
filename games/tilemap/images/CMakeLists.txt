tricade_module(tricade_tile_images SOURCES tile_images.cpp tile_images.h LINKS tricade_tilemap Qt6::Gui)
