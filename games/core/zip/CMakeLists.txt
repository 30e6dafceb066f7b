pkg_check_modules(Zip REQUIRED IMPORTED_TARGET GLOBAL libzip)

tricade_module(tricade_zip
    SOURCES zip_reader.cpp zip_reader.h zip_writer.cpp zip_writer.h
    LINKS tricade_core PkgConfig::Zip)
