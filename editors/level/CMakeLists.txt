tricade_module(tricade_editors_level
    SOURCES
        campaign_dialog.cpp campaign_dialog.h
        forecast.cpp forecast.h
        forecast_panel.cpp forecast_panel.h
        level_document.cpp level_document.h
        level_editor.cpp level_editor.h
        level_fields.cpp level_fields.h
        level_painter.cpp level_painter.h
        level_palette.cpp level_palette.h
        module.cpp module.h
        steps_dialog.cpp steps_dialog.h
        wire_tool.cpp wire_tool.h
        enemy/arena.cpp enemy/arena.h
        enemy/enemy_document.cpp enemy/enemy_document.h
        enemy/enemy_editor.cpp enemy/enemy_editor.h
        enemy/enemy_forms.cpp enemy/enemy_forms.h
        enemy/enemy_words.cpp enemy/enemy_words.h
        enemy/sheet_import.cpp enemy/sheet_import.h
        enemy/state_graph.cpp enemy/state_graph.h
    LINKS tricade_editors_tiling tricade_knight_module)
