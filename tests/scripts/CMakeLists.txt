add_suite(scripts LINKS app RUNS_GAME)

add_executable(scripts_bench bench/main.c)
target_link_libraries(scripts_bench PRIVATE support script)
