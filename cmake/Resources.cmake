# Files that are embedded in the program.

function(tricade_resource_library name)
    file(CONFIGURE OUTPUT anchor.cpp CONTENT "// A library needs one source of its own.\n")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/anchor.cpp)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF AUTOMOC OFF)
    target_link_libraries(${name} PUBLIC Qt6::Core)
endfunction()

# Takes the arguments of qt_add_resources.
function(tricade_add_resources)
    qt_add_resources(${ARGN} OUTPUT_TARGETS objects)
    set_target_properties(${objects} PROPERTIES UNITY_BUILD OFF AUTOMOC OFF)
endfunction()
