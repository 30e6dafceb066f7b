add_subdirectory(analysis)

tricade_module(tricade_editors_chart
    SOURCES
        attachments.cpp attachments.h
        chart_canvas.cpp chart_canvas.h
        chart_commands.cpp chart_commands.h
        chart_cursor.cpp chart_cursor.h
        chart_editor.cpp chart_editor.h
        chart_painter.cpp chart_painter.h
        drafter.cpp drafter.h
        listener.cpp listener.h
        minimap.cpp minimap.h
        module.cpp module.h
        music_commands.cpp music_commands.h
        note_edit.cpp note_edit.h
        song_difference.cpp song_difference.h
        song_document.cpp song_document.h
        song_panel.cpp song_panel.h
        sound_painter.cpp sound_painter.h
        timing_edit.cpp timing_edit.h
        timing_panel.cpp timing_panel.h
        transport.cpp transport.h
    LINKS tricade_chart_analysis tricade_editors_common tricade_taptap_module)
