tricade_module(tricade_player
    SOURCES
        games.cpp games.h
        player_window.cpp player_window.h
    LINKS tricade_app_common tricade_chart_finishing tricade_knight_module tricade_interloper_module)

tricade_program(tricade-player main.cpp)
target_link_libraries(tricade-player PRIVATE tricade_player)
set_target_properties(tricade-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${TRICADE_PLAYER_FOLDER})
if(NOT WIN32)
    # An RPATH, unlike a RUNPATH, also holds for what the libraries and plugins load.
    set_target_properties(tricade-player PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "${TRICADE_PORTABLE_RPATH}")
    target_link_options(tricade-player PRIVATE LINKER:--disable-new-dtags)
endif()
