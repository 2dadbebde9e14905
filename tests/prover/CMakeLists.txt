file(GLOB layout_sources CONFIGURE_DEPENDS layouts/*.c)
add_library(layouts STATIC ${layout_sources})
target_link_libraries(layouts PUBLIC support)

add_suite(prover LINKS prove layouts RUNS_GAME)

add_executable(prover_bench bench/main.c)
target_link_libraries(prover_bench PRIVATE layouts)
add_dependencies(prover_bench cadanam)
