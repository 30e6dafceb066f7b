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

# Icons and fonts come from packages. Where those are not installed, name the files in these cache variables.
find_path(TRICADE_ICON_DIR pause-fill.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED NO_CMAKE_FIND_ROOT_PATH
    DOC "The folder of Bootstrap Icons' SVG files")
file(GLOB icons ${TRICADE_ICON_DIR}/*.svg)
tricade_add_resources(tricade_resources icons PREFIX /icons BASE ${TRICADE_ICON_DIR} FILES ${icons})

set(TRICADE_FONT_DIRS /usr/share/fonts/opentype CACHE STRING "Folders that hold Inter, EB Garamond and IPAex Gothic")
foreach(name Inter-Regular.otf Inter-Bold.otf Inter-Italic.otf EBGaramondSC12-Regular.otf ipaexg.ttf)
    find_file(TRICADE_FONT_${name} ${name} PATHS ${TRICADE_FONT_DIRS} PATH_SUFFIXES inter ebgaramond ipaexfont-gothic
        REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    set_source_files_properties(${TRICADE_FONT_${name}} PROPERTIES QT_RESOURCE_ALIAS ${name})
    list(APPEND fonts ${TRICADE_FONT_${name}})
endforeach()
tricade_add_resources(tricade_resources fonts PREFIX /fonts OPTIONS --no-compress FILES ${fonts})
tricade_credit(${TRICADE_ICON_DIR}/pause-fill.svg ${fonts})
