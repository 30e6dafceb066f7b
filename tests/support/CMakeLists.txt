add_library(tricade_test_main STATIC main.cpp suite.h)
target_link_libraries(tricade_test_main PUBLIC tricade_project Qt6::Test Qt6::Widgets)
target_compile_definitions(tricade_test_main PRIVATE TRICADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# For suites that drive real widgets.
add_library(tricade_test_gui STATIC gui.cpp gui.h)
target_link_libraries(tricade_test_gui PUBLIC tricade_test_main tricade_engine)

add_library(tricade_test_editors STATIC editor_rig.cpp editor_rig.h)
target_link_libraries(tricade_test_editors PUBLIC tricade_test_gui tricade_editors_common)
