tricade_module(tricade_interloper_menu
    SOURCES
        board_menu.cpp board_menu.h
        board_play.cpp board_play.h
        timeline.cpp timeline.h
    LINKS tricade_interloper_scene)
