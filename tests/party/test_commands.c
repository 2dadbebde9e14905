#include "scene.h"
#include "topics.h"

#define DUEL CORRIDOR(FOUR(""), FIGHT("sump-rat"))

static const Scene scenes[] = {
    {"case-and-spacing", DUEL, "east; \t ATTACK   A ", "act 1 attack a, damage a 4"},
    {"misspelt-verb", DUEL, "gaurd", "\"gaurd\" is not a command; did you mean \"guard\"?"},
    {"misspelt-name", DUEL, "create heor", "\"heor\" is not a class; did you mean \"hero\"?"},
    {"too-few-words", DUEL, "equip 1", "\"equip\" is written as in \"equip 1 iron-sword\""},
    {"too-many-words", DUEL, "guard me", "\"guard\" is written as in \"guard\""},
    {"no-target", DUEL, "east; attack", "It needs a target."},
    {"absent-target", DUEL, "east; attack h", "It cannot be aimed there."},
    {"own-side", DUEL, "east; attack 2", "It cannot be aimed there."},
    {"absent-member", DUEL, "camp; unequip 2147483647 weapon", "There is no such member."},
    {"swap-with-a-monster", DUEL, "east; swap a", "There is no such member."},
    {"swap-into-a-full-row", DUEL, "camp; place 4 4", "The other row is full."},
};

static void test_choices(void) {
    g_auto(Fixture) fixture = arena_enter(DUEL);
    g_assert_cmpstr(arena_choices(&fixture), ==, "");
    arena_play(&fixture, "east");
    g_assert_cmpstr(arena_choices(&fixture), ==, "attack a; guard; swap 1; swap 4; flee; repeat; auto");
}

void add_command_tests(void) {
    add_scenes("commands", scenes, G_N_ELEMENTS(scenes));
    g_test_add_func("/commands/choices", test_choices);
}
