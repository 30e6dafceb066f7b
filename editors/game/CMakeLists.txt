tricade_module(tricade_editors_game
    SOURCES
        game_editor.cpp game_editor.h
        game_forms.cpp game_forms.h
        module.cpp module.h
        outline.cpp outline.h
        outline_tree.cpp outline_tree.h
    LINKS tricade_editors_common tricade_title)
