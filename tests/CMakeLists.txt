find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)

set(TRICADE_HEADLESS ${PROJECT_SOURCE_DIR}/scripts/headless)

# tricade_tests(NAME SUITES x_test.cpp... [SOURCES helpers...] LINKS targets...)
# One program, test_NAME, with a CTest entry NAME.x for each suite. `test_NAME x [function]` runs one.
# A suite that asks for a display or for the sound server gets both, to itself. The others get neither.
function(tricade_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SUITES;SOURCES;LINKS")
    add_executable(test_${name} ${arg_SUITES} ${arg_SOURCES})
    target_link_libraries(test_${name} PRIVATE tricade_test_main ${arg_LINKS})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${arg_SUITES})
    foreach(file IN LISTS arg_SUITES)
        string(REGEX REPLACE "_test\\.cpp$" "" suite ${file})
        file(STRINGS ${file} needs REGEX "SKIP_WITHOUT_DISPLAY|SinkRecorder")
        if(needs)
            set(launcher ${TRICADE_HEADLESS})
        else()
            set(launcher env DISPLAY= PULSE_SERVER=unix:/nonexistent)
        endif()
        tricade_test(${name}.${suite} ${launcher} $<TARGET_FILE:test_${name}> ${suite})
    endforeach()
endfunction()

# tricade_test(NAME command...)
function(tricade_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    # Under CTest, a test that skips for want of a display or sound has been set up wrongly.
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "run this through scripts/headless")
    if(name IN_LIST TRICADE_LONGEST_SUITES)
        set_tests_properties(${name} PROPERTIES COST 60)
    elseif(name IN_LIST TRICADE_LONG_SUITES)
        set_tests_properties(${name} PROPERTIES COST 15)
    endif()
endfunction()

# These start first, so that no core is left alone with one at the end.
set(TRICADE_LONGEST_SUITES endurance.kills endurance.monkey endurance.soak taptap_scene.play)
set(TRICADE_LONG_SUITES
    access.touch access.touch_at_2x boards.board_menu chart.analysis chart.chart_editor interloper.session
    knight_scene.play level.level_editor map_editor.board_editor pictures.reference player.kept_content
    sharing.trouble)

add_subdirectory(core)
add_subdirectory(audio)
add_subdirectory(engine)
add_subdirectory(tilemap)
add_subdirectory(taptap)
add_subdirectory(knight)
add_subdirectory(interloper)
add_subdirectory(editors/common)
add_subdirectory(editors/tiling)
add_subdirectory(editors/level)
add_subdirectory(editors/map)
add_subdirectory(editors/chart)
add_subdirectory(app)
add_subdirectory(access)
add_subdirectory(sharing)
add_subdirectory(imports)
add_subdirectory(pictures)
add_subdirectory(endurance)
add_subdirectory(fuzz)
add_subdirectory(bench)
