add_library(tricade_fuzz_targets STATIC targets.cpp targets.h)
target_link_libraries(tricade_fuzz_targets PUBLIC tricade_sharing tricade_interloper)
target_compile_definitions(tricade_fuzz_targets PRIVATE TRICADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(TRICADE_FUZZ)
    # The readers that lie in modules with widgets are compiled apart, so that no widget is built.
    add_executable(fuzzer fuzzer.cpp
        ${PROJECT_SOURCE_DIR}/games/knight/menu/progress.cpp ${PROJECT_SOURCE_DIR}/games/taptap/menu/song_cache.cpp
        ${PROJECT_SOURCE_DIR}/games/project/unsaved_work.cpp)
    target_link_libraries(fuzzer PRIVATE tricade_fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    tricade_tests(fuzz SUITES findings_test.cpp LINKS tricade_fuzz_targets tricade_app)
endif()
