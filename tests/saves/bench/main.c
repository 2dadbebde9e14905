// Times saving and loading fully explored worlds. See docs/saves.md.
#include "base/file.h"
#include "game/restore.h"
#include "layouts/layouts.h"
#include "save/save_file.h"
#include "save/save_format.h"
#include "support/suite.h"
#include "support/worlds.h"

#include <stdio.h>
#include <stdlib.h>

enum { TRIALS = 21 };
typedef enum { TAKE, WRITE, SAVE, SYNCED, LOAD, STAGE_COUNT } Stage;

// Half of the open sides are walked through, at random, which leaves no runs of cells to shorten.
static void explore(Game *game) {
    Rng rng = {1};
    for (int i = 0; i < dungeon_map_count(game->dungeon); i++) {
        const Map *map = dungeon_map(game->dungeon, i);
        for (size_t n = 0; n < DIRECTION_COUNT * map_cell_count(map); n++) {
            int index = (int)(n / DIRECTION_COUNT);
            Pose pose = {{index % map->width, index / map->width}, n % DIRECTION_COUNT};
            atlas_enter(game->atlases[i], pose.cell);
            atlas_look(game->atlases[i], pose, game->flags);
            if (map_face(map, pose.cell, pose.facing) != FACE_WALL && rng_below(&rng, 2))
                atlas_pass(game->atlases[i], pose.cell, pose.facing);
        }
    }
}

static double lap(gint64 *since) {
    gint64 before = *since;
    *since = g_get_monotonic_time();
    return (double)(*since - before) / 1000;
}

static void try_once(const Game *game, const char *path, const char *unsynced, double *times) {
    gint64 clock = g_get_monotonic_time();
    g_autoptr(Snapshot) snapshot = snapshot_take(game);
    times[TAKE] = lap(&clock);
    g_autoptr(GString) text = save_format_write(snapshot);
    g_assert_true(g_file_set_contents_full(unsynced, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_NONE,
                                           0600, NULL));
    times[WRITE] = lap(&clock);
    times[SAVE] = times[TAKE] + times[WRITE];
    g_assert_true(save_file_write(path, snapshot, NULL));
    times[SYNCED] = times[TAKE] + lap(&clock);
    g_auto(SaveFile) file = save_file_read(path);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Game) loaded = snapshot_restore(file.snapshot, game->dungeon, NULL, changes);
    snapshot_free_party(file.snapshot, loaded, changes);
    times[LOAD] = lap(&clock);
}

static int compare_times(const void *first, const void *second) {
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

// Takes the XML.
static void time_world(const char *name, char *xml) {
    g_auto(Fixture) fixture = fixture_of(world_from(xml), NORMAL_DIFFICULTY, NULL);
    g_free(xml);
    explore(fixture.game);
    g_autofree char *path = scratch_path("save.xml");
    g_autofree char *unsynced = scratch_path("unsynced.xml");
    double times[STAGE_COUNT][TRIALS];
    for (int trial = 0; trial < TRIALS; trial++) {
        double once[STAGE_COUNT];
        try_once(fixture.game, path, unsynced, once);
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            times[stage][trial] = once[stage];
    }
    printf("%-22s %6d", name, (int)(file_stamp(path).size / 1024));
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        qsort(times[stage], TRIALS, sizeof **times, compare_times);
        printf(" %9.2f", times[stage][TRIALS / 2]);
    }
    printf("\n");
}

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    printf("%-22s %6s %9s %9s %9s %9s %9s\n", "Median ms", "KiB", "Snapshot", "Write", "Save", "Synced",
           "Load");
    time_world("18 floors of 32x32", layout_campaign(CAMPAIGN_DESCENT, 18, 1));
    time_world("180 floors of 32x32", layout_campaign(CAMPAIGN_DESCENT, 180, 1));
    time_world("1024x1024 maze", layout_mazes(1, 1024, 0, true, 1));
    return 0;
}
