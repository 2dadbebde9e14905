#include "corridor.h"
#include "game/chart.h"
#include "game/travel.h"
#include "topics.h"

// The initials of the steps that are taken, or "refused".
static const char *travel_to(const Fixture *fixture, int x, int y) {
    g_autoptr(Travel) travel = travel_plan(fixture->game, (Cell){x, y});
    g_autoptr(GString) steps = g_string_new(travel ? "" : "refused");
    for (Command command; travel && travel_next(travel, fixture->game, &command);) {
        game_apply(fixture->game, command);
        g_string_append_c(steps, direction_name(command.direction)[0]);
    }
    return g_intern_string(steps->str);
}

#define ROOM "......\n......"
#define LOCK "<lock at='0,0' side='e' key='k'/>"
#define GATE "<gate at='0,0' side='e' name='g'/><switch at='0,0' side='w' toggles='g'/>"

static const struct {
    const char *name, *rows, *features, *commands;
    Cell to;
    const char *steps;
} cases[] = {
    {"straight", "..............", "", "", {4, 0}, "eeee"},
    {"unseen", "..............", "", "", {5, 0}, "refused"},
    {"off-the-map", "....", "", "", {-1, 0}, "refused"},
    {"already-there", "....", "", "", {0, 0}, "refused"},
    {"round-a-pit", ROOM, "<pit at='1,0' map='Below' to='0,0'/>", "", {2, 0}, "seen"},
    {"round-stairs", ROOM, "<stairs at='1,0' map='Below' to='0,0'/>", "", {2, 0}, "seen"},
    {"round-a-goal", ROOM, "<goal at='1,0'/>", "", {2, 0}, "seen"},
    {"round-a-known-trap", ROOM, "<trap at='1,0'/>", "east,west", {2, 0}, "seen"},
    {"into-an-unknown-trap", ROOM, "<trap at='1,0'/>", "", {2, 0}, "e"},
    {"not-over-a-plate",
     "......",
     "<plate at='1,0' opens='g'/><gate at='1,0' side='e' name='g' open='true'/>",
     "",
     {2, 0},
     "refused"},
    {"onto-stairs", "......", "<stairs at='2,0' map='Below' to='0,0'/>", "", {2, 0}, "ee"},
    {"stops-at-a-key", "......", "<key at='1,0' name='k'/>", "", {2, 0}, "e"},
    {"stops-at-a-new-door", "............+.", "", "", {4, 0}, "e"},
    {"stops-at-a-new-feature", "..............", "<goal at='6,0'/>", "", {4, 0}, "ee"},
    {"not-stopped-by-what-is-hidden", "............?.", "<trap at='5,0'/>", "", {4, 0}, "eeee"},
    {"past-a-known-sign", "......", "<sign at='1,0' text='Hello'/>", "", {2, 0}, "ee"},
    {"shut-gate", "....", GATE, "", {1, 0}, "refused"},
    {"gate-seen-open", "....", GATE, "face west,use", {1, 0}, "e"},
    {"round-a-lock",
     "..+.\n....",
     LOCK "<key at='0,0' name='k' dungeon='hard'/>",
     "south,east,north,south,west,north",
     {1, 0},
     "sen"},
    {"through-a-lock", "..+...", LOCK "<key at='0,0' name='k'/>", "east,west", {2, 0}, "ee"},
    {"round-an-unfound-secret", "..?.\n....", "", "south,east,north", {0, 0}, "swn"},
    {"through-a-found-secret", "..?.", "", "east", {0, 0}, "w"},
    {"not-back-through-one-way", "..>.", "", "east", {0, 0}, "refused"},
    {"not-while-lost", "......", "<spinner at='1,0'/>", "east", {0, 0}, "refused"},
    {"not-through-darkness", "......", "<darkness at='1,0'/>", "east,east", {0, 0}, "refused"},
};

static void test_case(const void *data) {
    int i = GPOINTER_TO_INT(data);
    g_auto(Fixture) fixture = corridor_start(cases[i].rows, cases[i].features);
    corridor_play(&fixture, cases[i].commands);
    g_assert_cmpstr(travel_to(&fixture, cases[i].to.x, cases[i].to.y), ==, cases[i].steps);
}

// The party must have its bearings again, or any way would be refused.
static void test_round_what_once_left_it_lost(void) {
    const char *const hazards[] = {"<teleporter at='1,0' to='0,0'/>", "<spinner at='1,0'/>"};
    const char *const ways_back[] = {"east,south,north,south,north", "east,west,south,north"};
    for (int i = 0; i < 2; i++) {
        g_auto(Fixture) fixture = corridor_start(ROOM, hazards[i]);
        corridor_play(&fixture, ways_back[i]);
        g_assert_cmpstr(travel_to(&fixture, 2, 0), ==, "seen");
    }
}

static void test_across_a_seam(void) {
    g_auto(Fixture) fixture =
        fixture_start(WORLD_XML("wrap='true'", "._._._._._._._._"), 0, 0, DIRECTION_WEST);
    g_assert_cmpstr(travel_to(&fixture, 6, 0), ==, "ww");
}

enum { SIDE = 6 };

static Fixture random_floor(GRand *random) {
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int i = 0; i < 2 * SIDE * SIDE; i++)
        g_string_append_printf(rows, "%c%s", "..........||+?<>"[g_rand_int_range(random, 0, 16)],
                               (i + 1) % (2 * SIDE) ? "" : "\n");
    const char *const kinds[] = {"trap",        "trap", "spinner", "darkness", "teleporter to='2,2'",
                                 "pit to='3,3'"};
    g_autoptr(GString) features = g_string_new(NULL);
    for (int y = 0; y < SIDE; y++)
        g_string_append_printf(features, "<%s at='%d,%d'/>", kinds[y], g_rand_int_range(random, 0, SIDE), y);
    return corridor_start(rows->str, features->str);
}

// Returns how many steps it took.
static int assert_safe_travel(Game *game, Cell to) {
    Chart chart = chart_of(game, 0, AUTOMAP_FULL);
    g_autoptr(Travel) travel = travel_plan(game, to);
    int steps = 0;
    for (Command command; travel && travel_next(travel, game, &command); steps++) {
        Cell next = cell_toward(game->pose.cell, command.direction);
        g_assert_cmpint(chart_ground(&chart, next), !=, GROUND_UNKNOWN);
        g_assert_true(cell_equal(next, to) ||
                      (!chart_icons(&chart, next) && chart_ground(&chart, next) == GROUND_FLOOR));
        game_apply(game, command);
        for (int i = 0; i < game_event_count(game); i++)
            g_assert_true(game_event(game, i).kind != EVENT_BUMP && game_event(game, i).kind != EVENT_SECRET);
    }
    return steps;
}

static void test_never_meets_what_the_map_shows(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int steps = 0;
    for (int floor = 0; floor < 100; floor++) {
        g_auto(Fixture) fixture = random_floor(random);
        for (int turn = 0; turn < 200; turn++) {
            game_apply(fixture.game, (Command){.kind = COMMAND_GO,
                                               .direction = g_rand_int_range(random, 0, DIRECTION_COUNT)});
            int to = g_rand_int_range(random, 0, SIDE * SIDE);
            steps += assert_safe_travel(fixture.game, (Cell){to % SIDE, to / SIDE});
        }
    }
    g_assert_cmpint(steps, >, 10000);
}

void add_travel_tests(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/travel/", cases[i].name, NULL);
        g_test_add_data_func(path, GSIZE_TO_POINTER(i), test_case);
    }
    g_test_add_func("/travel/round-what-once-left-it-lost", test_round_what_once_left_it_lost);
    g_test_add_func("/travel/never-meets-what-the-map-shows", test_never_meets_what_the_map_shows);
    g_test_add_func("/travel/across-a-seam", test_across_a_seam);
}
