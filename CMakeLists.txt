cmake_minimum_required(VERSION 3.25)
project(Tricade VERSION 0.2.0 LANGUAGES CXX)

option(TRICADE_TESTS "Build the tests and benchmarks" OFF)
option(TRICADE_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(TRICADE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
    enable_language(RC)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets OpenGL Quick QuickWidgets Multimedia Svg Sql)
find_package(PkgConfig REQUIRED)

include(cmake/Toolchain.cmake)
include(cmake/Modules.cmake)
include(cmake/Resources.cmake)
include(cmake/Programs.cmake)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(games)
add_subdirectory(editors)
add_subdirectory(app)
add_subdirectory(packaging)

if(TRICADE_TESTS)
    enable_testing()
    add_subdirectory(tests)
elseif(TRICADE_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

tricade_check_layers()
