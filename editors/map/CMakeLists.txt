tricade_module(tricade_editors_map
    SOURCES
        board_document.cpp board_document.h
        board_editor.cpp board_editor.h
        board_editor_kind.cpp
    LINKS tricade_editors_tiling tricade_interloper_scene)
