// What `bench --screen` can time.
#pragma once

typedef enum {
    BENCH_VIEW, // these two follow the tour
    BENCH_HUD,
    BENCH_WALK, // and these are played
    BENCH_BATTLE,
    BENCH_MAP,
    BENCH_CAMP,
    BENCH_MENU,
    BENCH_SCREEN_COUNT
} BenchScreen;

// Ended by NULL.
extern const char *const bench_screen_names[BENCH_SCREEN_COUNT + 1];
