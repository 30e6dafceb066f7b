tricade_module(tricade_taptap_menu
    SOURCES
        density_graph.cpp density_graph.h
        library.cpp library.h
        options_panel.cpp options_panel.h
        play_choices.cpp play_choices.h
        song_cache.cpp song_cache.h
        song_card.cpp song_card.h
        song_entry.cpp song_entry.h
        song_list.cpp song_list.h
        song_screen.cpp song_screen.h
    LINKS tricade_taptap_scene)
