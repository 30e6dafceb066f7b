tricade_module(tricade_interloper_scene
    SOURCES
        attempt.cpp attempt.h
        board_art.cpp board_art.h
        board_scene.cpp board_scene.h
        board_view.cpp board_view.h
        controls.cpp controls.h
        ending.cpp ending.h
        forecast.cpp forecast.h
        hints.cpp hints.h
        hud.cpp hud.h
        look.cpp look.h
        move_chooser.cpp move_chooser.h
        particles.cpp particles.h
        pause_notes.cpp pause_notes.h
        pictures.cpp pictures.h
        session.cpp session.h
        shot_lesson.cpp shot_lesson.h
        sketch.h
        turn_animation.cpp turn_animation.h
        wording.cpp wording.h
    LINKS tricade_interloper tricade_engine tricade_tile_images)
