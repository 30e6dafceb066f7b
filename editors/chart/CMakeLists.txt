add_subdirectory(analysis)
add_subdirectory(finishing)

tricade_module(tricade_editors_chart
    SOURCES
        chart_canvas.cpp chart_canvas.h
        chart_clipboard.cpp chart_clipboard.h
        chart_cursor.cpp chart_cursor.h
        chart_editor.cpp chart_editor.h
        chart_geometry.cpp chart_geometry.h
        chart_painter.cpp chart_painter.h
        dialogs/cut_dialog.cpp dialogs/dialogs.h dialogs/place_dialogs.cpp dialogs/release_dialog.cpp
        dialogs/cut_player.cpp dialogs/cut_player.h
        dialogs/cut_view.cpp dialogs/cut_view.h
        drafter.cpp drafter.h
        listener.cpp listener.h
        menus/chart_menu.cpp menus/draft_menu.cpp menus/go_menu.cpp menus/menus.h menus/notes_menu.cpp
        menus/play_menu.cpp menus/timing_menu.cpp menus/view_menu.cpp
        minimap.cpp minimap.h
        module.cpp module.h
        note_edit.cpp note_edit.h
        panels/chart_panel.cpp panels/chart_panel.h
        panels/draft_panel.cpp panels/draft_panel.h
        panels/events_panel.cpp panels/events_panel.h
        panels/song_panel.cpp panels/song_panel.h
        panels/tempo_offers.cpp panels/tempo_offers.h
        panels/timing_panel.cpp panels/timing_panel.h
        song_difference.cpp song_difference.h
        song_document.cpp song_document.h
        sound_painter.cpp sound_painter.h
        timing_edit.cpp timing_edit.h
        timing_editor.cpp timing_editor.h
        timing_events.cpp timing_events.h
        transport.cpp transport.h
    LINKS tricade_chart_finishing tricade_editors_common)
set_target_properties(tricade_editors_chart PROPERTIES UNITY_BUILD_BATCH_SIZE 10)
