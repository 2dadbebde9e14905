// Times making, loading and proving generated floors, in CPU time. Usage: generate_bench
#include "generate/generate.h"
#include "load/world_loader.h"
#include "prove/levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAKE, LOAD, PROVE, ALL, DATA, COLUMNS };
enum { MOST_SEEDS = 201 };

static double lap_ms(clock_t *since) {
    clock_t before = *since;
    *since = clock();
    return 1e3 * (double)(*since - before) / CLOCKS_PER_SEC;
}

// DATA is what any world's loading spends on the game's own rules.
static void time_floor(Recipe recipe, double ms[COLUMNS][MOST_SEEDS], int trial) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    clock_t since = clock();
    g_autoptr(Generator) generator = generator_create(SOURCE_FOLDER, diagnostics);
    ms[DATA][trial] = lap_ms(&since);
    g_autofree char *text = generate_world(generator, &recipe);
    ms[MAKE][trial] = lap_ms(&since);
    g_autoptr(World) world = world_load_bytes("floor.xml", text, strlen(text), SOURCE_FOLDER, diagnostics);
    ms[LOAD][trial] = lap_ms(&since);
    if (world)
        proof_destroy(prove_every_level(world, diagnostics));
    ms[PROVE][trial] = lap_ms(&since);
    ms[ALL][trial] = ms[MAKE][trial] + ms[LOAD][trial] + ms[PROVE][trial];
    if (diagnostics_count(diagnostics) > 0)
        g_error("seed %d: %s", trial, diagnostics_get(diagnostics, 0)->message);
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_size(int side, int seeds) {
    double ms[COLUMNS][MOST_SEEDS];
    for (int seed = 0; seed < seeds; seed++)
        time_floor((Recipe){seed, 15, 1, side, side, .growth = seed % GROWTH_COUNT}, ms, seed);
    printf("%3dx%-4d%6d", side, side, seeds);
    for (int column = 0; column < COLUMNS; column++) {
        qsort(ms[column], seeds, sizeof(double), by_size);
        printf("%9.2f", ms[column][seeds / 2]);
    }
    printf("%9.2f\n", ms[ALL][seeds - 1]);
}

int main(void) {
    printf("Medians, in ms. Loading includes Data, the game's own rules.\n%-8s%6s%9s%9s%9s%9s%9s%9s\n",
           "Size", "Seeds", "Make", "Load", "Prove", "All", "Data", "Slowest");
    time_size(32, MOST_SEEDS);
    time_size(101, 21);
    time_size(320, 5);
    return 0;
}
