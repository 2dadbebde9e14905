add_suite(actors LINKS save game)
target_sources(actors_tests PRIVATE ../party/arena.c ../party/scene.c ../party/wanderer.c)

add_executable(actors_bench bench/main.c)
target_link_libraries(actors_bench PRIVATE support)
