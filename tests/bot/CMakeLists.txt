add_suite(bot RUNS_GAME LINKS bot layouts)
