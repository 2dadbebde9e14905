#include "prove/proof.h"
#include "scene.h"
#include "topics.h"

#define TRAP(damage) "<trap at='1,0' damage='" #damage "'/>"
#define CAMP_SPELL(target, effects)                                                                          \
    ADEPT("<ability name='x' cost='2' use='camp' target='" target "'>" effects "</ability>")
#define HERO(traits) "<class name='hero' base='hero'><first " traits "/></class>"
#define RATS "<encounter-table name='rats'><band front='sump-rat'/></encounter-table>"
#define FEVER                                                                                                \
    "<status name='s' harmful='true' lingers='true' icon='venom'><traits "                                   \
    "regeneration='-60'/></status>" CAMP_SPELL("self", "<inflict status='s'/><heal amount='1'/>")

static const Scene scenes[] = {
    {"trap", CORRIDOR("", TRAP(7)), "east", "step, trap, damage 1 7"},
    {"disarmed", CORRIDOR(HERO("disarm='50'"), TRAP(8)), "east", "step, trap, damage 1 4"},
    {"trap-never-kills", CORRIDOR("", TRAP(500)), "east; east", "step"},
    {"field-spell", CORRIDOR(CAMP_SPELL("ally", "<heal amount='5'/>"), TRAP(7)), "east; camp; cast 1 x 1",
     "pay 1 2, act 1 x 1, heal 1 5"},
    {"no-wasted-spell", CORRIDOR(CAMP_SPELL("ally", "<heal amount='5'/>"), ""), "camp; cast 1 x 1",
     "It would do no good now."},
    {"battle-spell", CORRIDOR(ADEPT("<ability name='x'><damage/></ability>"), ""), "camp; cast 1 x",
     "It can only be used in battle."},
    {"lingering-runs-by-steps", CORRIDOR(FEVER, TRAP(1)), "east; camp; cast 1 x; leave; east; east; west",
     "turn, step, damage 1 s 60, recover 1 s"},
    {"retreat", CORRIDOR("", ""), "east; camp; retreat", "home $20"},
    {"at-home-already", CORRIDOR("", ""), "camp; retreat", "The party is at home already."},
    {"spell-home-is-free", CORRIDOR(CAMP_SPELL("self", "<home/>"), ""), "east; camp; cast 1 x",
     "pay 1 2, act 1 x, home"},
    {"keen-eye", "<maps>" HERO("keen-eye='true'") "<map name='T'><walls>....?.</walls></map></maps>", "east",
     "turn, step, notice"},
    {"fight-yields-key-and-gate",
     CORRIDOR("",
              "<fight at='1,0' front='sump-rat' gives='k' opens='g'/><gate at='2,0' side='east' name='g'/>"),
     "east; attack a; attack a", "act 1 attack a, damage a 4, fall a, victory 5 $10, step, key, gate"},
    {"fight-is-fought-once", CORRIDOR("", FIGHT("sump-rat")), "east; attack a; attack a; west; east",
     "turn, step"},
    {"fight-is-faced", CORRIDOR("", FIGHT("sump-rat")), "face west; back", "turn, battle, appear a"},
    {"fight-at-a-links-end",
     CORRIDOR("", "<teleporter at='1,0' to='3,0'/><fight at='3,0' front='sump-rat'/>"), "east",
     "battle, appear a"},
};

// How many battles 2,000 steps to and fro bring.
static int battles_met(const char *xml, bool is_peaceful) {
    g_auto(Fixture) fixture = arena_of(bare_world_from(xml), (GameDesc){.is_peaceful = is_peaceful});
    int battles = 0;
    for (int step = 0; step < 2000; step++) {
        int danger = fixture.game->danger;
        arena_play(&fixture, step % 2 ? "west" : "east");
        g_assert_cmpint(fixture.game->danger, >=, danger);
        if (fixture.game->mode == MODE_BATTLE) {
            battles++;
            arena_play(&fixture, "flee");
            g_assert_cmpint(fixture.game->danger, ==, 0);
        }
    }
    return battles;
}

#define WANDERING "<encounters table='rats' steps='20'/>"

static void test_encounters(void) {
    g_assert_cmpfloat_with_epsilon(battles_met(CORRIDOR(RATS, WANDERING), false), 100, 6);
    g_assert_cmpfloat_with_epsilon(battles_met(CORRIDOR(RATS HERO("stealth='50'"), WANDERING), false), 50, 4);
    g_assert_cmpint(battles_met(CORRIDOR(RATS, WANDERING "<encounters at='0,0-1,0'/>"), false), ==, 0);
    g_assert_cmpint(battles_met(CORRIDOR(RATS, ""), false), ==, 0);
    g_assert_cmpint(battles_met(CORRIDOR(RATS, WANDERING FIGHT("sump-rat")), true), ==, 0);
}

// The plate at 1,0 shuts the gate west of it, and the one at 3,0 opens the way to the goal.
#define PORTCULLIS(more)                                                                                     \
    "<maps><map name='T'><walls>..........</walls><gate at='0,0' side='east' name='behind' open='true'/>"    \
    "<plate at='1,0' closes='behind'/><plate at='2,0' opens='ahead'/><gate at='3,0' side='east' "            \
    "name='ahead'/>"                                                                                         \
    "<goal at='4,0'/>" more "</map></maps>"

static void test_retreat_never_strands(void) {
    g_auto(Fixture) fixture = arena_of(bare_world_from(PORTCULLIS("")), (GameDesc){.can_win = prove_can_win});
    assert_plays(fixture, "east; east; camp; retreat", "home $20, gate, gate");
    arena_play(&fixture, "east; east; east; east");
    g_assert_true(fixture.game->won);
}

static void test_retreat_keeps_gates_that_do_no_harm(void) {
    g_auto(Fixture) fixture =
        arena_of(bare_world_from(PORTCULLIS("<switch at='0,0' side='north' toggles='behind'/>")),
                 (GameDesc){.can_win = prove_can_win});
    assert_plays(fixture, "east; east; camp; retreat", "home $20");
}

static void test_home_is_the_town(void) {
    g_auto(Fixture) fixture =
        arena_enter("<maps><map name='Wild'><walls>....</walls></map>"
                    "<map name='Town' town='true'><walls>....</walls><start at='1,0'/></map></maps>");
    arena_play(&fixture, "camp; retreat");
    g_assert_cmpstr(fixture.game->map->name, ==, "Town");
    g_assert_cmpint(fixture.game->pose.cell.x, ==, 1);
}

void add_field_tests(void) {
    add_scenes("field", scenes, G_N_ELEMENTS(scenes));
    g_test_add_func("/field/encounters", test_encounters);
    g_test_add_func("/field/retreat-never-strands", test_retreat_never_strands);
    g_test_add_func("/field/retreat-keeps-gates", test_retreat_keeps_gates_that_do_no_harm);
    g_test_add_func("/field/home-is-the-town", test_home_is_the_town);
}
