tricade_module(tricade_title
    SOURCES
        cover_view.cpp cover_view.h
        game_page.cpp game_page.h
        game_views.cpp game_views.h
    LINKS tricade_engine)
