#include "scene.h"
#include "topics.h"

// From the start, the shop is north, the inn south and the temple west. The guild is north of the next cell.
#define TOWN                                                                                                 \
    CORRIDOR("<item name='club' slot='weapon' icon='mace' price='30'/>"                                      \
             "<item name='pike' slot='weapon' icon='spear' price='40' two-handed='true'/>"                   \
             "<item name='targe' slot='shield' icon='shield' price='11'><traits hp='20'/></item>"            \
             "<item name='crown' slot='charm' icon='ring' price='1'/>"                                       \
             "<class name='hero' base='hero' kit='club'/>" FOUR(                                             \
                 "") "<shop name='shop'><ware item='pike'/><ware item='targe'/><ware item='crown' "          \
                     "needs='k'/></shop>"                                                                    \
                     "<inn name='inn' price='5'/><temple name='temple' price='20'/><guild name='guild'/>",   \
             "<house at='0,0' side='north' name='shop'/><house at='0,0' side='south' name='inn'/>"           \
             "<house at='0,0' side='west' name='temple'/><house at='1,0' side='north' name='guild'/>"        \
             "<key at='1,0' name='k'/>")

static const Scene scenes[] = {
    {"step-in", TOWN, "north", "turn, enter"},
    {"use", TOWN, "face north; use", "enter"},
    {"no-sidling-in", TOWN, "strafe-left", "bump"},
    {"buy", TOWN, "north; buy pike", "trade pike $-40"},
    {"too-dear", TOWN, "north; buy pike; buy pike; buy pike", "There is not enough gold."},
    {"not-stocked", TOWN, "north; buy club", "It is not sold here."},
    {"not-yet", TOWN, "north; buy crown", "It is not sold here."},
    {"with-the-key", TOWN, "east; west; north; buy crown", "trade crown $-1"},
    {"sell-at-half", TOWN, "north; buy targe; sell targe", "trade targe $5"},
    {"sell-at-what-it-pays",
     CORRIDOR("<item name='ring' price='40'/><shop name='shop' pays='25'><ware item='ring'/></shop>" FOUR(""),
              "<house at='0,0' side='north' name='shop'/>"),
     "north; buy ring; sell ring", "trade ring $10"},
    {"worn-gear-is-not-sold", TOWN, "north; sell club", "There is none in the pack."},
    {"two-hands-free-the-shield", TOWN,
     "north; buy targe; equip 1 targe; buy pike; equip 1 pike; sell club; sell targe", "trade targe $5"},
    {"shield-frees-two-hands", TOWN, "north; buy pike; equip 1 pike; buy targe; equip 1 targe; sell pike",
     "trade pike $20"},
    {"no-needless-bed", TOWN, "south; rest", "Nobody needs a bed."},
    {"recruit-pays-for-the-kit", TOWN, "east; north; create hero", "trade $-30"},
    {"dismissed-gear-stays", TOWN, "east; north; bench 4; dismiss 1; equip 1 club", "One is worn already."},
    {"last-member-stays", TOWN, "east; north; bench 1; bench 1; bench 1; bench 1",
     "The party needs someone who can stand."},
    {"ready-made-only-at-first", TOWN, "east; north; ready-made", "That is only for a new game."},
};

static void test_inn_and_temple(void) {
    g_auto(Fixture) fixture = arena_enter(TOWN);
    member_vitals(&fixture, 0)->mp = 0;
    member_vitals(&fixture, 1)->hp = 0;
    assert_plays(fixture, "south; rest", "trade $-15, rest");
    g_assert_cmpint(member_vitals(&fixture, 0)->mp, ==, 10);
    g_assert_cmpint(member_vitals(&fixture, 1)->hp, ==, 0);
    assert_plays(fixture, "leave; west; tend 1", "There is nothing here for a priest to mend.");
    assert_plays(fixture, "tend 2", "trade $-20, revive 2 100");
    fixture.game->party.gold = 3;
    member_vitals(&fixture, 0)->hp = 1;
    assert_plays(fixture, "leave; south; rest", "trade $-3, rest");
}

static void test_gear_is_no_source_of_health(void) {
    g_auto(Fixture) fixture = arena_enter(TOWN);
    arena_play(&fixture, "north; buy targe; equip 1 targe; leave; south; rest");
    g_assert_cmpint(member_vitals(&fixture, 0)->hp, ==, 120);
    arena_play(&fixture, "unequip 1 shield; equip 1 targe");
    g_assert_cmpint(member_vitals(&fixture, 0)->hp, ==, 100);
}

static void test_roster(void) {
    g_auto(Fixture) fixture = arena_enter(TOWN);
    const Party *party = &fixture.game->party;
    arena_play(&fixture, "east; north; bench 1; bench 1; join 1");
    g_assert_cmpstr(party->members[2].name, ==, "Ann");
    g_assert_cmpstr(party->reserves[0].name, ==, "Bo");
    g_assert_cmpint(party_member_at(party, ROW_FRONT, 0), ==, 2);
}

static void test_founding(void) {
    g_auto(Fixture) fixture = arena_of(bare_world_from(TOWN), (GameDesc){.is_founding = true});
    const Party *party = &fixture.game->party;
    assert_plays(fixture, "leave", "The party needs someone who can stand.");
    assert_plays(fixture, "create hero red-hair 000000 Ἀθηνᾶ Ярая", "");
    g_assert_cmpstr(party->members[0].name, ==, "Ἀθηνᾶ Ярая");
    assert_contains(arena_play(&fixture, "create hero red-hair 000000 Fifteen letters"), "from 1 to 14");
    assert_contains(arena_play(&fixture, "create hero red-hair 000000 A\033[2J"), "from 1 to 14");
    assert_contains(arena_play(&fixture, "create hero red-hair 400000 Al"), "talent points");
    assert_contains(arena_play(&fixture, "create hero red-hair 330000 Al"), "talent points");
    assert_plays(fixture, "unequip 1 weapon", "Kits stay on until the party sets out.");
    assert_plays(fixture, "equip 1 club", "Kits stay on until the party sets out.");
    assert_plays(fixture, "ready-made; ready-made; create hero; create hero; create hero",
                 "The party is full.");
    arena_play(&fixture, "bench 6; leave");
    g_assert_cmpint(party->member_count, ==, 5);
    g_assert_cmpint(party->reserve_count, ==, 0);
    g_assert_cmpint(party->gold, ==, 100);
}

void add_town_tests(void) {
    add_scenes("town", scenes, G_N_ELEMENTS(scenes));
    g_test_add_func("/town/inn-and-temple", test_inn_and_temple);
    g_test_add_func("/town/gear-is-no-source-of-health", test_gear_is_no_source_of_health);
    g_test_add_func("/town/roster", test_roster);
    g_test_add_func("/town/founding", test_founding);
}
