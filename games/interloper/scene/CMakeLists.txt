tricade_module(tricade_interloper_scene
    SOURCES
        board_view.cpp board_view.h
        controls.cpp controls.h
        hud.cpp hud.h
        look.cpp look.h
        move_chooser.cpp move_chooser.h
        particles.cpp particles.h
        pictures.cpp pictures.h
        session.cpp session.h
        session_input.cpp
        sketch.h
        turn_animation.cpp turn_animation.h
        wording.cpp wording.h
    LINKS tricade_interloper tricade_engine)
