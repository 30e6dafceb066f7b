tricade_module(tricade_taptap_scene
    SOURCES
        banner.cpp banner.h
        calibration.cpp calibration.h
        controls.cpp controls.h
        dance_floor.cpp dance_floor.h
        feedback.cpp feedback.h
        field.cpp field.h
        hud.cpp hud.h
        lettering.cpp lettering.h
        match_view.cpp match_view.h
        option_row.cpp option_row.h
        pace.cpp pace.h
        preference_options.cpp preference_options.h
        preferences.cpp preferences.h
        result_graphs.cpp result_graphs.h
        results.cpp results.h
        results_sheet.cpp results_sheet.h
        session.cpp session.h
        session_setup.cpp session_setup.h
        skin.cpp skin.h
        song_background.cpp song_background.h
        soundtrack.cpp soundtrack.h
        tutorial.cpp tutorial.h
    LINKS tricade_taptap tricade_engine Qt6::Concurrent)
