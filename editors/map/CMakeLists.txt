tricade_module(tricade_editors_map
    SOURCES
        board_document.cpp board_document.h
        board_editor.cpp board_editor.h
        board_gallery.cpp board_gallery.h
        board_overlay.cpp board_overlay.h
        board_widget.cpp board_widget.h
        explanation_text.cpp explanation_text.h
        gallery_dialog.cpp gallery_dialog.h
        generate_dialog.cpp generate_dialog.h
        live_solver.cpp live_solver.h
        lock_grid.cpp lock_grid.h
        mends_dialog.cpp mends_dialog.h
        module.cpp module.h
        needs_picker.cpp needs_picker.h
        overlays.cpp overlays.h
        own_project.h
        piece_painter.cpp piece_painter.h
        piece_palette.cpp piece_palette.h
        position_bar.cpp position_bar.h
        puzzle_dialog.cpp puzzle_dialog.h
        solver_bar.cpp solver_bar.h
        solver_panel.cpp solver_panel.h
        lab/comparison.h
        lab/duel_page.cpp lab/duel_page.h
        lab/mix_users.cpp lab/mix_users.h
        lab/rule_form.cpp lab/rule_form.h
        lab/rule_lab.cpp lab/rule_lab.h
        lab/rules_document.cpp lab/rules_document.h
        lab/trial_page.cpp lab/trial_page.h
        lab/trial_plots.cpp lab/trial_plots.h
    LINKS tricade_editors_tiling tricade_interloper_module)
