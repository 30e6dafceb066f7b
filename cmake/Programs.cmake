# The two programs, and the folders in which they run with nothing installed.

string(TOLOWER tricade-player-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME} TRICADE_PLAYER_FOLDER)

# Our own Qt comes first. For the rest the system's copy is preferred, since its graphics driver may need a
# newer one than ours.
set(TRICADE_PORTABLE_RPATH [[$ORIGIN/lib:/usr/$LIB:$ORIGIN/lib/fallback]])

# On Windows it opens no console, and has an icon.
function(tricade_program name)
    add_executable(${name} WIN32 ${ARGN})
    if(WIN32)
        target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/program.rc)
    endif()
endfunction()

# tricade_gather(TARGET PROGRAM target FOLDER path [QML_MODULES folders...] [ALL])
# A target that puts all that the program needs into the folder, by way of packaging/gather.cmake.
function(tricade_gather name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "ALL" "PROGRAM;FOLDER" "QML_MODULES")
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.stamp)
    set(script ${PROJECT_SOURCE_DIR}/packaging/gather.cmake)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE plugins)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_QML BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qml)
    set(prefixes ${QT6_INSTALL_PREFIX} ${CMAKE_PREFIX_PATH} ${CMAKE_FIND_ROOT_PATH})
    get_property(embedded GLOBAL PROPERTY tricade_packaged_files)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${arg_PROGRAM}> -DFOLDER=${arg_FOLDER}
            -DSYSTEM=${CMAKE_SYSTEM_NAME} -DQT_PLUGINS=${plugins} -DQT_QML=${qml} "-DQML_MODULES=${arg_QML_MODULES}"
            "-DPREFIXES=${prefixes}" "-DCOMPILER_FOLDERS=${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}"
            "-DEMBEDDED=${embedded}" -DCMAKE_OBJDUMP=${CMAKE_OBJDUMP} -DCMAKE_STRIP=${CMAKE_STRIP} -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${arg_PROGRAM} ${script} ${PROJECT_SOURCE_DIR}/packaging/notices.txt.in
        COMMENT "Gathering what ${arg_PROGRAM} needs"
        VERBATIM)
    if(arg_ALL)
        add_custom_target(${name} ALL DEPENDS ${stamp})
    else()
        add_custom_target(${name} DEPENDS ${stamp})
    endif()
endfunction()

# Files of other people's that are compiled or embedded into the programs, and so need their notices.
function(tricade_credit)
    set_property(GLOBAL APPEND PROPERTY tricade_packaged_files ${ARGN})
endfunction()
