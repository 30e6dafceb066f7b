tricade_module(tricade_editors_common
    SOURCES
        background_work.cpp background_work.h
        command_list.cpp command_list.h
        document.cpp document.h
        editor.cpp editor.h
        inspector.cpp inspector.h
        shortcuts.cpp shortcuts.h
        problem_list.cpp problem_list.h
        project_tree.cpp project_tree.h
        recovery.cpp recovery.h
        workspace.cpp workspace.h workspace_files.cpp workspace_menus.cpp
    LINKS tricade_engine Qt6::Concurrent)
