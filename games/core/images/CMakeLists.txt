tricade_module(tricade_images SOURCES image_file.cpp image_file.h LINKS tricade_core Qt6::Gui)
