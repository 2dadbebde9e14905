add_suite(generate LINKS app RUNS_GAME)

add_executable(generate_bench bench/main.c)
target_link_libraries(generate_bench PRIVATE generate prove support)
