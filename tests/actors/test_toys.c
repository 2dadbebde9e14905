#include "kinds.h"
#include "topics.h"

#define POT PUT("pot", "1,0", "")
#define BRAZIER(at) PUT("brazier", at, "facing='west'")
#define FAR_LEVER(cells, at)                                                                                 \
    ROOM("", cells,                                                                                          \
         BOOMERANG "<gate at='1,0' side='east' name='g'/><switch at='" at "' side='east' toggles='g'/>")

static const Scene scenes[] = {
    {"solid", PASSAGE(POT), "east", "bump, blocked pot 1,0"},
    {"strike", PASSAGE(POT), "strike", "strike pot 1,0, break pot 1,0, spawn mote 1,0"},
    {"strike-at-air", PASSAGE(""), "strike", "strike"},
    {"one-strike-clears-a-cell", PASSAGE(POT PUT("crate", "1,0", "gold='3'")), "strike; east", "step"},
    {"spoils-of-breaking", PASSAGE(PUT("crate", "1,0", "gold='3'")), "strike",
     "strike crate 1,0, break crate 1,0, loot $3"},
    {"strike-through-a-door", ROOM("", "..+.", POT), "strike; east", "door, step"},
    {"no-lifting-through-a-secret-door", ROOM("", "..?.", POT), "lift", "There is nothing to lift here."},
    {"not-through-a-wall", ROOM("", "..|.", POT), "strike", "strike"},
    {"not-through-bars", PASSAGE(POT "<gate at='0,0' side='east' name='g'/>"), "lift",
     "There is nothing to lift here."},
    {"healing-waits-until-needed", PASSAGE(POT "<trap at='2,0' damage='30'/>"), "strike; east; east; west",
     "turn, step, break mote 1,0, heal 1 10"},
    {"use-lifts", PASSAGE(POT), "use", "lift pot 1,0"},
    {"one-at-a-time", PASSAGE(POT PUT("pot", "2,0", "")), "lift; east; lift", "Your hands are full."},
    {"empty-handed", PASSAGE(""), "throw", "You have nothing to throw."},
    {"throw", PASSAGE(POT), "lift; throw",
     "throw pot 0,0, fly pot 1,0, fly pot 2,0, fly pot 3,0, break pot 3,0, spawn mote 3,0"},
    {"throw-at-a-wall", PASSAGE(POT), "lift; face west; throw",
     "throw pot 0,0, break pot 0,0, spawn mote 0,0"},
    {"bars-stop-a-pot", PASSAGE(POT "<gate at='1,0' side='east' name='g'/>"), "lift; throw",
     "throw pot 0,0, fly pot 1,0, break pot 1,0, spawn mote 1,0"},
    {"chest", PASSAGE(PUT("chest", "1,0", "gold='7' gives='iron'")), "use", "open chest 1,0, loot $7, key"},
    {"chest-underfoot", PASSAGE(PUT("chest", "1,0", "gold='7'")), "east; face north; use",
     "open chest 1,0, loot $7"},
    {"chest-is-emptied", PASSAGE(PUT("chest", "1,0", "gold='7'")), "use; use", "nothing"},
    {"brazier", PASSAGE(BRAZIER("2,0")), "wait; wait; wait", "wait, spawn fire 2,0"},
    {"turning-takes-no-time", PASSAGE(BRAZIER("2,0")), "wait; wait; turn-left; north; turn-left", "turn"},
    {"fire-burns", PASSAGE(BRAZIER("2,0")), "wait; wait; wait; wait; wait",
     "wait, hit, damage 1 20, break fire 0,0"},
    {"no-slipping-past-fire", PASSAGE(PUT("fire", "1,0", "facing='west'")), "east",
     "step, hit, damage 1 20, break fire 1,0"},
    {"grace", PASSAGE(PUT("fire", "1,0-2,0", "facing='west'")), "wait; wait", "wait"},
    {"fire-breaks-a-pot", PASSAGE(POT PUT("fire", "2,0", "facing='west'")), "wait",
     "wait, hit pot 1,0, break pot 1,0, spawn mote 1,0, break fire 1,0"},
    {"fire-passes-a-brazier", PASSAGE(BRAZIER("1,0") PUT("fire", "2,0", "facing='west'")), "wait", "wait"},
    {"fire-bursts-on-a-wall", PASSAGE(PUT("fire", "5,0", "facing='east'")), "wait", "wait, break fire 5,0"},
    {"bounces", ROOM("", "....", PUT("bouncer", "1,0", "facing='east'")), "wait; wait",
     "wait, hit, damage 1 20"},
    {"fire-crosses-a-seam", ROOM("wrap='true'", "......", PUT("fire", "2,0", "facing='east'")), "wait",
     "wait, hit, damage 1 20, break fire 0,0"},
    {"boomerang-pulls-a-lever-beyond-bars", FAR_LEVER("......", "2,0"), "throw",
     "throw boomerang 0,0, fly boomerang 1,0, fly boomerang 2,0, switch, gate, catch boomerang 2,0"},
    {"lever-at-full-range", FAR_LEVER("..........", "4,0"), "throw; east; east", "step"},
    {"lever-out-of-range", FAR_LEVER("............", "5,0"), "throw; east; east", "bump"},
    {"a-door-stops-it", FAR_LEVER("......+.", "3,0"), "throw; east; east", "bump"},
};

static void test_spawning_is_bounded(void) {
    g_autoptr(GString) row = g_string_new(NULL);
    for (int i = 0; i < 200; i++)
        g_string_append(row, "..");
    g_autofree char *xml = g_strdup_printf(
        "<maps>" KINDS
        "<actor name='fount' base='brazier' spawns='fount' every='1'/><map name='T'><walls>%s</walls>" PUT(
            "fount", "1,0-199,0", "") "</map></maps>",
        row->str);
    g_auto(Fixture) fixture = arena_enter(xml);
    for (int i = 0; i < 8; i++)
        game_apply(fixture.game, (Command){.kind = COMMAND_WAIT});
    g_assert_cmpint(troupe_count(game_troupe(fixture.game)), ==, MAP_MAX_ACTORS);
}

static void test_seen_only_in_sight(void) {
    g_auto(Fixture) fixture = arena_enter(ROOM("", "....+.", POT PUT("chest", "2,0", "")));
    const Troupe *troupe = game_troupe(fixture.game);
    g_assert_true(troupe_get(troupe, 0)->is_seen);
    g_assert_false(troupe_get(troupe, 1)->is_seen);
    arena_play(&fixture, "strike; east; east");
    g_assert_true(troupe_at(troupe, (Cell){2, 0})->is_seen);
}

void add_toy_tests(void) {
    add_scenes("toys", scenes, G_N_ELEMENTS(scenes));
    g_test_add_func("/toys/spawning-is-bounded", test_spawning_is_bounded);
    g_test_add_func("/toys/seen-only-in-sight", test_seen_only_in_sight);
}
