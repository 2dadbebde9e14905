add_suite(party LINKS game prove)

add_executable(party_bench bench/main.c wanderer.c)
target_link_libraries(party_bench PRIVATE support)
