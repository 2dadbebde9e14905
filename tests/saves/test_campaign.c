// The campaign never makes the player walk far to be safe.
#include "app/launch_change.h"
#include "game/carry_over.h"
#include "game/move.h"
#include "support/suite.h"
#include "topics.h"

enum { LONGEST_WALK_HOME = 50 };

static Launch campaign(void) {
    Launch launch = {0};
    g_assert_true(launch_open(&launch, SOURCE_FOLDER "/maps/campaign"));
    g_assert_cmpint(launch_start_game(&launch, &(Options){.difficulty = NORMAL_DIFFICULTY}), ==, EXIT_FINE);
    return launch;
}

static void test_every_map_allows_saving(void) {
    g_auto(Launch) launch = campaign();
    g_autofree char *path = scratch_path("save.xml");
    for (int map = 0; map < world_map_count(launch.world); map++) {
        game_jump(launch.game, map);
        g_assert_cmpstr(launch_save(&launch, path), ==, NULL);
        game_jump(launch.game, 0);
        g_assert_cmpstr(launch_load(&launch, path), ==, NULL);
        g_assert_cmpint(launch.game->map->index, ==, map);
    }
}

typedef struct {
    Place place;
    int steps;
} Visit;

static void *key_of(Place place) {
    return GUINT_TO_POINTER((guint)place.map << 20 | (guint)place.cell.y << 10 | (guint)place.cell.x);
}

// To a town, once every lock and gate has been opened. G_MAXINT if there is no way.
static int steps_home(const Dungeon *dungeon, Place from) {
    g_autoptr(GArray) visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_auto(Move) move = move_create();
    g_array_append_vals(visits, &(Visit){from, 0}, 1);
    for (guint i = 0; i < visits->len; i++) {
        Visit visit = g_array_index(visits, Visit, i);
        if (dungeon_map(dungeon, visit.place.map)->is_town)
            return visit.steps;
        for (int way = 0; way < DIRECTION_COUNT; way++)
            if (move_plan_step(&move, dungeon, visit.place, way) && g_hash_table_add(seen, key_of(move.to)))
                g_array_append_vals(visits, &(Visit){move.to, visit.steps + 1}, 1);
    }
    return G_MAXINT;
}

static void assert_near_home(const Dungeon *dungeon, const Map *map, Cell cell) {
    if (steps_home(dungeon, (Place){map->index, cell}) > LONGEST_WALK_HOME)
        g_error("%d,%d of %s needs a short cut home", cell.x, cell.y, map->name);
}

// From where each floor is entered, and from each boss. The last map is the ending, with no way back.
static void test_home_is_never_far(void) {
    g_auto(Launch) launch = campaign();
    const Dungeon *dungeon = launch.game->dungeon;
    int bosses = 0;
    for (const Map *map = dungeon->maps; map < dungeon->maps + dungeon_map_count(dungeon) - 1; map++) {
        assert_near_home(dungeon, map, dungeon_landing(dungeon, map).cell);
        for (int i = 0; i < map->width * map->height; i++) {
            Cell cell = {i % map->width, i / map->width};
            const Feature *fight = map_find(map, cell, FEATURE_FIGHT);
            if (fight && fight->is_boss) {
                assert_near_home(dungeon, map, cell);
                bosses++;
            }
        }
    }
    g_assert_cmpint(bosses, >=, 6);
}

void add_campaign_tests(void) {
    g_test_add_func("/campaign/every-map-allows-saving", test_every_map_allows_saving);
    g_test_add_func("/campaign/home-is-never-far", test_home_is_never_far);
}
