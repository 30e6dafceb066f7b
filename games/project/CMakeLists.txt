tricade_module(tricade_project
    SOURCES
        file_moves.cpp file_moves.h
        links.cpp links.h
        profile.cpp profile.h
        profile_folder.h
        project.cpp project.h
        scores.h
        unsaved_work.cpp unsaved_work.h
        versions.cpp versions.h
    LINKS tricade_core tricade_zip Qt6::Sql)
