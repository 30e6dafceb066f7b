tricade_module(tricade_editors_common
    SOURCES
        command_list.cpp command_list.h
        disk_watch.cpp disk_watch.h
        document.cpp document.h
        editor.cpp editor.h
        file_actions.cpp file_actions.h
        shortcuts.cpp shortcuts.h
        notice_bar.cpp notice_bar.h
        problem_list.cpp problem_list.h
        project_tree.cpp project_tree.h
        recovery.cpp recovery.h
        version_difference.h
        versions_dialog.cpp versions_dialog.h
        workspace.cpp workspace.h workspace_disk.cpp workspace_files.cpp workspace_layout.cpp workspace_menus.cpp
    LINKS tricade_engine Qt6::Concurrent)
