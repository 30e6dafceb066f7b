tricade_module(tricade_taptap_menu
    SOURCES
        banner_cache.cpp banner_cache.h
        coach_page.cpp coach_page.h
        density_graph.cpp density_graph.h
        library.cpp library.h
        options_page.cpp options_page.h
        play_choices.cpp play_choices.h
        scaled_page.cpp scaled_page.h
        score_migration.cpp score_migration.h
        song_cache.cpp song_cache.h
        song_card.cpp song_card.h
        song_entry.cpp song_entry.h
        song_filter.cpp song_filter.h
        song_list.cpp song_list.h
        song_list_view.cpp song_list_view.h
        song_preview.cpp song_preview.h
        song_screen.cpp song_screen.h
        standings.cpp standings.h
        sync_page.cpp sync_page.h
    LINKS tricade_taptap_scene tricade_taptap_listening)
