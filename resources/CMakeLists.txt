# Everything here but sources/ is embedded, under the same path: ":/art/...", ":/builtin/...".
tricade_resource_library(tricade_resources)

function(tricade_embed name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    if(files)
        tricade_add_resources(tricade_resources ${name} PREFIX / FILES ${files})
    endif()
endfunction()

tricade_embed(art art/* shaders/*)
tricade_embed(sounds sounds/*)
tricade_embed(songs builtin/songs/*)
tricade_embed(music builtin/music/*)
tricade_embed(tilesets builtin/tilesets/*)
tricade_embed(content
    builtin/*.tricade builtin/enemies/* builtin/levels/* builtin/maps/* builtin/rules/* builtin/scenery/*
    i18n/*)
tricade_embed(templates templates/*)
tricade_embed(drafting drafting/*)
