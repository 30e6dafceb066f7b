tricade_module(tricade_project
    SOURCES
        command.cpp command.h
        console.h
        deleted_files.cpp deleted_files.h
        file_type.cpp file_type.h
        file_types.cpp file_types.h
        file_users.cpp file_users.h
        game_progress.cpp game_progress.h
        game_shelf.cpp game_shelf.h
        links.cpp links.h
        manifest.cpp manifest.h
        output_file.cpp output_file.h
        pack.cpp pack.h
        played_runs.cpp played_runs.h
        profile.cpp profile.h
        project.cpp project.h
        renamer.cpp renamer.h
        score_titles.cpp score_titles.h
        scores.h
        shared_types.cpp shared_types.h
        source_file.cpp source_file.h
        unsaved_work.cpp unsaved_work.h
        user_folders.cpp user_folders.h
        versions.cpp versions.h
    LINKS tricade_core Qt6::Sql)

target_sources(tricade_project PRIVATE $<IF:$<BOOL:${WIN32}>,windows_console.cpp,posix_console.cpp>)
set_source_files_properties(windows_console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
