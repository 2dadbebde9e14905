add_suite(scripts LINKS app RUNS_GAME)
