tricade_module(tricade_sharing
    SOURCES pack.cpp pack.h relink.cpp relink.h
    LINKS tricade_zip tricade_taptap tricade_knight)
