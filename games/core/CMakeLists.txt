pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET GLOBAL uchardet)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET GLOBAL libzip)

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
        system.h
        text.cpp text.h
        time.h
        tr.h
        run_trail.h
        work_progress.h
        zip/packed_path.cpp zip/packed_path.h
        zip/zip_reader.cpp zip/zip_reader.h
        zip/zip_writer.cpp zip/zip_writer.h
    LINKS Qt6::Core tricade_resources)
target_link_libraries(tricade_core PRIVATE PkgConfig::Uchardet PkgConfig::Zip)

add_subdirectory(images)
