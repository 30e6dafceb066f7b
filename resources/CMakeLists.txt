# Everything here but sources/ is embedded, under the same path: ":/art/...", ":/builtin/...".
file(CONFIGURE OUTPUT anchor.cpp CONTENT "// A library needs one source of its own.\n")
add_library(tricade_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/anchor.cpp)
set_target_properties(tricade_resources PROPERTIES UNITY_BUILD OFF AUTOMOC OFF)
target_link_libraries(tricade_resources PUBLIC Qt6::Core)

function(tricade_embed name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    if(files)
        qt_add_resources(tricade_resources ${name} PREFIX / FILES ${files} OUTPUT_TARGETS objects)
        set_target_properties(${objects} PROPERTIES UNITY_BUILD OFF AUTOMOC OFF)
    endif()
endfunction()

tricade_embed(art art/* shaders/*)
tricade_embed(sounds sounds/*)
tricade_embed(songs builtin/songs/*)
tricade_embed(content
    builtin/*.tricade builtin/enemies/* builtin/levels/* builtin/maps/* builtin/rules/* builtin/tilesets/*)
