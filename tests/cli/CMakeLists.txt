add_suite(cli RUNS_GAME LINKS game gfx)
