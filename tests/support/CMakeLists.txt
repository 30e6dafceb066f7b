add_library(tricade_test_main STATIC main.cpp suite.h)
target_link_libraries(tricade_test_main PUBLIC tricade_core Qt6::Test Qt6::Widgets)
target_compile_definitions(tricade_test_main PRIVATE TRICADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
