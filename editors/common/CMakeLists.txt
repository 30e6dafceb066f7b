add_subdirectory(store)

tricade_module(tricade_editors_common
    SOURCES
        command_list.cpp command_list.h
        editor.cpp editor.h
        editor_tabs.cpp editor_tabs.h
        encoding_chooser.cpp encoding_chooser.h
        file_actions.cpp file_actions.h
        form_dialog.cpp form_dialog.h
        media_field.cpp media_field.h
        module.h
        notice_bar.cpp notice_bar.h
        open_tabs.cpp open_tabs.h
        play_test.cpp play_test.h
        problem_list.cpp problem_list.h
        project_tree.cpp project_tree.h
        recent_files.h
        save_actions.cpp save_actions.h
        shortcuts.cpp shortcuts.h
        value_document.h
        version_difference.h
        versions_dialog.cpp versions_dialog.h
        workspace.cpp workspace.h
        workspace_menus.cpp workspace_menus.h
    LINKS tricade_document_store tricade_engine)
