find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# English has a file too, for its plurals.
qt_add_translation(compiled tricade_en.ts tricade_es.ts tricade_ja.ts OPTIONS -silent)
# Qt's own words, such as those of the file dialog.
foreach(name qtbase_es.qm qtbase_ja.qm)
    find_file(TRICADE_${name} ${name} PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations
        REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    set_source_files_properties(${TRICADE_${name}} PROPERTIES QT_RESOURCE_ALIAS ${name})
    list(APPEND compiled ${TRICADE_${name}})
    tricade_credit(${TRICADE_${name}})
endforeach()
tricade_resource_library(tricade_translations)
tricade_add_resources(tricade_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
