pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET GLOBAL uchardet)

tricade_module(tricade_core
    SOURCES
        built_in_text.h
        content_store.cpp content_store.h
        encoding.cpp encoding.h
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
target_link_libraries(tricade_core PRIVATE PkgConfig::Uchardet)

add_subdirectory(images)
add_subdirectory(zip)
