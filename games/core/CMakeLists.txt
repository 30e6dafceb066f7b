tricade_module(tricade_core
    SOURCES
        built_in_text.h
        content_store.cpp content_store.h
        enum_names.h
        file_error.cpp file_error.h
        files.cpp files.h
        geometry.h
        json.cpp json.h
        limits.h
        outcome.h
        problem.h
        random.h
        replay.cpp replay.h
        text.cpp text.h
        time.h
        tr.h
        work_progress.h
    LINKS Qt6::Core tricade_resources)

add_subdirectory(images)
add_subdirectory(zip)
