add_suite(window RUNS_GAME LINKS ui)
