add_suite(layers RUNS_GAME)
add_dependencies(layers_tests parser_tests rules_tests)
target_compile_definitions(layers_tests PRIVATE PARSER_SUITE="$<TARGET_FILE:parser_tests>"
                                                RULES_SUITE="$<TARGET_FILE:rules_tests>")
