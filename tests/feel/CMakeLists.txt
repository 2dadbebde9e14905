add_suite(feel RUNS_GAME LINKS app)
