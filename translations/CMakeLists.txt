find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# English has a file too, for its plurals.
qt_add_translation(compiled tricade_en.ts tricade_es.ts tricade_ja.ts OPTIONS -silent)
tricade_resource_library(tricade_translations)
tricade_add_resources(tricade_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
