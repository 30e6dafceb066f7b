tricade_module(tricade_editors_level
    SOURCES
        bot_trial.cpp bot_trial.h
        findings_panel.cpp findings_panel.h
        forecast.cpp forecast.h
        forecast_painter.cpp forecast_painter.h
        forecast_panel.cpp forecast_panel.h
        ground_marks.cpp ground_marks.h
        job.cpp job.h
        level_document.cpp level_document.h
        level_editor.cpp level_editor.h
        level_fields.cpp level_fields.h
        level_painter.cpp level_painter.h
        level_palette.cpp level_palette.h
        look_fields.cpp look_fields.h
        module.cpp module.h
        skip_hunt.cpp skip_hunt.h
        steps_dialog.cpp steps_dialog.h
        wire_tool.cpp wire_tool.h
        arena.cpp arena.h
        enemy/enemy_document.cpp enemy/enemy_document.h
        enemy/enemy_editor.cpp enemy/enemy_editor.h
        enemy/enemy_forms.cpp enemy/enemy_forms.h
        enemy/enemy_words.cpp enemy/enemy_words.h
        enemy/sheet_import.cpp enemy/sheet_import.h
        enemy/state_graph.cpp enemy/state_graph.h
        look/hero_editor.cpp look/hero_editor.h
        look/look_editor.cpp look/look_editor.h
        look/scenery_editor.cpp look/scenery_editor.h
        look/skin_editor.cpp look/skin_editor.h
    LINKS tricade_editors_tiling tricade_knight_module)
