add_suite(saves LINKS app RUNS_GAME)

add_executable(saves_bench bench/main.c)
target_include_directories(saves_bench PRIVATE ../prover)
target_link_libraries(saves_bench PRIVATE save layouts)
