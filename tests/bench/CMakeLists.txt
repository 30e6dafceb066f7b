find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS OpenGLWidgets)

add_library(tricade_bench_main STATIC bench.h main.cpp)
target_link_libraries(tricade_bench_main PUBLIC tricade_engine benchmark::benchmark)

add_custom_target(benchmarks)

# tricade_bench(NAME SOURCES files... LINKS targets...)
# One program, bench_NAME, with a QApplication and a home folder of its own. Run it through scripts/headless.
function(tricade_bench name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_executable(bench_${name} ${arg_SOURCES})
    # Each file registers its benchmarks under names that are only unique within it.
    set_target_properties(bench_${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(bench_${name} PRIVATE tricade_bench_main ${arg_LINKS})
    add_dependencies(benchmarks bench_${name})
endfunction()

tricade_bench(clock SOURCES taptap/song_clock_bench.cpp LINKS tricade_taptap_scene tricade_test_sounds)
if(WIN32)
    target_sources(bench_clock PRIVATE taptap/windows_input_bench.cpp)
    return()
endif()

pkg_check_modules(XTest REQUIRED IMPORTED_TARGET x11 xtst)
tricade_bench(taptap
    SOURCES
        taptap/key_sender.cpp taptap/key_sender.h
        taptap/long_song.h
        taptap/frame_bench.cpp taptap/input_bench.cpp taptap/library_bench.cpp taptap/sync_bench.cpp
    LINKS tricade_app tricade_test_sounds PkgConfig::XTest)

add_library(tricade_charted_songs STATIC
    chart/charted_songs.cpp chart/charted_songs.h chart/draft_scores.cpp chart/draft_scores.h)
target_link_libraries(tricade_charted_songs PUBLIC tricade_chart_analysis tricade_test_sounds)
add_executable(export_examples chart/export_examples.cpp)
target_link_libraries(export_examples PRIVATE tricade_charted_songs)

tricade_bench(chart
    SOURCES chart/draft_bench.cpp chart/editing_bench.cpp
    LINKS tricade_editors_chart tricade_charted_songs)
add_dependencies(bench_chart tricade)

tricade_bench(tiles
    SOURCES
        tiles/large_map.h tiles/thread_time.h
        tiles/convert_bench.cpp tiles/editing_bench.cpp tiles/objects_bench.cpp tiles/saving_bench.cpp
    LINKS tricade_editors_level tricade_editors_map)
add_dependencies(bench_tiles tricade)

tricade_bench(interloper SOURCES interloper/puzzle_bench.cpp interloper/turn_bench.cpp LINKS tricade_interloper)
add_dependencies(bench_interloper tricade)

tricade_bench(knight
    SOURCES knight/campaign_bench.cpp knight/rules_bench.cpp knight/solver_bench.cpp
    LINKS tricade_editors_level tricade_test_knight)
target_compile_definitions(bench_knight PRIVATE TRICADE_REPLAYS="${PROJECT_SOURCE_DIR}/tests/replays")

tricade_bench(menus SOURCES app/menu_bench.cpp LINKS tricade_app)

tricade_bench(app
    SOURCES
        app/allocations.cpp app/allocations.h
        app/screen_watcher.cpp app/screen_watcher.h
        app/launch_bench.cpp app/project_bench.cpp app/recovery_bench.cpp app/repaint_bench.cpp app/rest_bench.cpp app/scene_bench.cpp
        app/busiest_room.cpp app/busiest_room.h
    LINKS tricade_app PkgConfig::XTest Qt6::OpenGLWidgets)
target_compile_definitions(bench_app PRIVATE TRICADE_REPLAYS="${PROJECT_SOURCE_DIR}/tests/replays")
add_dependencies(bench_app tricade)
