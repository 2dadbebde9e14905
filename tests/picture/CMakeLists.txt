add_suite(picture LOADS_GL LINKS app)
target_compile_definitions(picture_tests PRIVATE DATA_FOLDER="${CMAKE_BINARY_DIR}/share")
