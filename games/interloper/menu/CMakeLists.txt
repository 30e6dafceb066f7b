tricade_module(tricade_interloper_menu
    SOURCES
        board_menu.cpp board_menu.h
        board_play.cpp board_play.h
        chapter_bar.cpp chapter_bar.h
        chapters.cpp chapters.h
        daily_record.cpp daily_record.h
        rule_names.cpp rule_names.h
        timeline.cpp timeline.h
    LINKS tricade_interloper_scene)
