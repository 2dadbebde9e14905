add_suite(sound RUNS_GAME LINKS app PkgConfig::AUDIO)
target_sources(sound_tests PRIVATE ../feel/pads.c ../feel/player.c)
