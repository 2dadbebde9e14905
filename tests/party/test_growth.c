#include "arena.h"
#include "topics.h"

#define MAGE                                                                                                 \
    "<ability name='x'><damage/></ability><ability name='y'><damage/></ability>"                             \
    "<item name='rod' slot='weapon' kind='staff' icon='staff'/>"                                             \
    "<class name='mage' portrait='red-hair' gear='staff'><first hp='50'/><last hp='340'/><meter "            \
    "spell='40'/>"                                                                                           \
    "<learn level='1' ability='x'/><learn level='2' ability='y'/></class><guild name='guild'/>"
#define GUILD "<house at='0,0' side='north' name='guild'/>"
#define AT_LEVEL(level)                                                                                      \
    "<party><member name='Ann' class='hero' level='" #level "'/><pack item='rod'/></party>"
#define WORTH(experience)                                                                                    \
    "<monster name='m' picture='sump-rat' experience='" #experience "'><traits hp='1'/></monster>"

static void test_levels(void) {
    g_auto(Fixture) fixture =
        arena_fight(CORRIDOR(MAGE WORTH(100) "<party><member name='Ann' class='mage'/></party>", FIGHT("m")));
    member_vitals(&fixture, 0)->hp = 7;
    assert_contains(arena_play(&fixture, "attack a"), "victory 100, level 1 2, learn 1 y 2, level 1 3, step");
    g_assert_cmpint(fixture.game->party.members[0].experience, ==, 100 - 24 - 72);
    g_assert_cmpint(member_vitals(&fixture, 0)->hp, ==, 27);
}

static void test_the_fallen_gain_half_and_stay_down(void) {
    g_auto(Fixture) fixture = arena_fight(CORRIDOR(FOUR("") WORTH(50), FIGHT("m")));
    member_vitals(&fixture, 1)->hp = 0;
    arena_play(&fixture, "attack a");
    g_assert_cmpint(fixture.game->party.members[1].level, ==, 2);
    g_assert_cmpint(fixture.game->party.members[1].experience, ==, 1);
    g_assert_cmpint(member_vitals(&fixture, 1)->hp, ==, 0);
}

static void test_no_subclass_before_eleven(void) {
    g_auto(Fixture) fixture = arena_enter(CORRIDOR(MAGE AT_LEVEL(10), GUILD));
    assert_plays(fixture, "north; subclass 1 mage", "A subclass may be taken from level 11.");
    assert_lacks(arena_choices(&fixture), "subclass");
}

static void test_subclass_lags_by_ten(void) {
    g_auto(Fixture) fixture = arena_enter(CORRIDOR(MAGE AT_LEVEL(11) WORTH(1584), GUILD FIGHT("m")));
    const Character *ann = &fixture.game->party.members[0];
    assert_plays(fixture, "north; equip 1 rod", "Its kind is not for this class.");
    assert_plays(fixture, "subclass 1 hero", "A subclass is another class than one's own.");
    assert_plays(fixture, "subclass 1 mage; equip 1 rod", "");
    assert_plays(fixture, "subclass 1 mage", "A subclass is taken once, and for good.");
    g_assert_cmpint(character_sublevel(ann), ==, 1);
    g_assert_cmpint(ann->vitals.hp, ==, 200 + 15);
    g_assert_cmpint(character_spur(ann, SPUR_SPELL), ==, 20);
    assert_plays(fixture, "leave; east; skill y a", "It has not been learnt.");
    assert_contains(arena_choices(&fixture), "skill x a");
    assert_contains(arena_play(&fixture, "attack a"), "level 1 12, learn 1 y");
}

static void test_talents(void) {
    g_auto(Fixture) fixture = arena_of(bare_world_from(CORRIDOR("", "")), (GameDesc){.is_founding = true});
    arena_play(&fixture, "create hero red-hair 320000 Ann");
    g_assert_cmpint(member_vitals(&fixture, 0)->hp, ==, 118);
    g_assert_cmpint(member_vitals(&fixture, 0)->mp, ==, 12);
}

static void test_bestiary(void) {
    g_auto(Fixture) fixture = arena_fight(CORRIDOR(FOUR(""), FIGHT("sump-rat sump-rat sump-rat")));
    const Lore *lore = &fixture.game->party.bestiary[0];
    g_assert_true(lore->met);
    arena_play(&fixture, "repeat");
    g_assert_false(lore_is_whole(*lore));
    arena_play(&fixture, "repeat");
    g_assert_true(lore_is_whole(*lore));
}

void add_growth_tests(void) {
    g_test_add_func("/growth/levels", test_levels);
    g_test_add_func("/growth/the-fallen", test_the_fallen_gain_half_and_stay_down);
    g_test_add_func("/growth/no-subclass-before-eleven", test_no_subclass_before_eleven);
    g_test_add_func("/growth/subclass-lags-by-ten", test_subclass_lags_by_ten);
    g_test_add_func("/growth/talents", test_talents);
    g_test_add_func("/growth/bestiary", test_bestiary);
}
