file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(parser_tests ${sources})
target_link_libraries(parser_tests PRIVATE load)
target_compile_definitions(parser_tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" MAP_FORMAT_PAGE="${PROJECT_SOURCE_DIR}/docs/map-format.md")

add_test(NAME parser COMMAND parser_tests)
set_tests_properties(parser PROPERTIES LABELS parser TIMEOUT 300)
