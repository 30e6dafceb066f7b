tricade_module(tricade_knight_scene
    SOURCES
        assists.cpp assists.h
        backdrop.cpp backdrop.h
        cast.cpp cast.h
        effects.cpp effects.h
        gestures.cpp gestures.h
        hud.cpp hud.h
        key_map.cpp key_map.h
        knight_art.cpp knight_art.h
        knight_session.cpp knight_session.h
        level_scene.cpp level_scene.h
        line_pacer.cpp line_pacer.h
        look_art.cpp look_art.h
        map_art.cpp map_art.h
        narrator.cpp narrator.h
        pictures.cpp pictures.h
        props.cpp props.h
        records.cpp records.h
        soundtrack.cpp soundtrack.h
        speech.cpp speech.h
        thing_painter.cpp thing_painter.h
        toys.cpp toys.h
        weather.cpp weather.h
        words.cpp words.h
    LINKS tricade_knight tricade_engine tricade_tile_images)
