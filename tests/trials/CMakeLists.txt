add_suite(trials RUNS_GAME LOADS_GL LINKS app)
target_sources(trials_tests PRIVATE ../feel/table.c ../window/desktop.c ../sound/studio.c)
target_link_libraries(trials_tests PRIVATE PkgConfig::AUDIO)
target_compile_definitions(trials_tests PRIVATE _GNU_SOURCE)
