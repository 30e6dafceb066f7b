tricade_module(tricade_taptap_scene
    SOURCES
        banner.cpp banner.h
        calibration.cpp calibration.h
        controls.cpp controls.h
        dance_floor.cpp dance_floor.h
        error_graphs.cpp error_graphs.h
        field.cpp field.h
        hud.cpp hud.h
        match_view.cpp match_view.h
        pace.cpp pace.h
        preferences.cpp preferences.h
        results.cpp results.h
        session.cpp session.h
        session_setup.cpp session_setup.h
        skin.cpp skin.h
        soundtrack.cpp soundtrack.h
        tutorial.cpp tutorial.h
    LINKS tricade_taptap tricade_engine)
