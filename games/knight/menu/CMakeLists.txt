tricade_module(tricade_knight_menu
    SOURCES
        campaign.cpp campaign.h
        campaign_map.cpp campaign_map.h
        knight_menu.cpp knight_menu.h
        progress.cpp progress.h
    LINKS tricade_knight_scene)
