#include "topics.h"
#include "visitor.h"

#define SHOP DIRECTION_NORTH
#define GUILD DIRECTION_EAST
#define INN DIRECTION_SOUTH
#define TEMPLE DIRECTION_WEST

static void test_shop(Visitor *visitor) {
    visitor_enter(visitor, SHOP);
    visitor_choose(visitor, "Tonic");
    g_assert_cmpint(visitor_count_of(visitor, "tonic"), ==, 3);
    visitor_choose(visitor, "Crown");
    assert_reads(visitor, "not enough gold");
    visitor_focus(visitor, "Glaive");
    assert_reads(visitor, "Cy, for Stick|Stronger|Might +7. Gains Reap. Loses Poke.|Not for Bo.");
    visitor_choose(visitor, "Glaive");
    visitor_choose(visitor, "Cy");
    g_assert_true(visitor->party->members[2].gear[SLOT_WEAPON] == visitor_item(visitor, "glaive"));
    visitor_choose(visitor, "Glaive");
    visitor_choose(visitor, "Into the pack");
    g_assert_cmpint(visitor_count_of(visitor, "glaive"), ==, 1);
    visitor_turn_to(visitor, "Sell");
    visitor_choose(visitor, "Glaive");
    visitor_choose(visitor, "Stick");
    visitor_answer(visitor, true);
    g_assert_cmpint(visitor->party->gold, ==, 500 - 10 - 200 + 50 + 10);
    visitor_back(visitor);
    g_assert_cmpint(visitor->game->mode, ==, MODE_EXPLORE);
}

static void test_inn_and_temple(Visitor *visitor) {
    Character *members = visitor->party->members;
    members[1].vitals.mp = 0;
    members[2].vitals.hp = 0;
    visitor_enter(visitor, INN);
    visitor_choose(visitor, "Rest for the night");
    g_assert_cmpint(members[1].vitals.mp, ==, 10);
    visitor_choose(visitor, "Leave");
    visitor_enter(visitor, TEMPLE);
    assert_reads(visitor, "Cy|Raise: 10 gold");
    visitor_choose(visitor, "Cy");
    g_assert_true(character_stands(&members[2]));
    g_assert_cmpint(visitor->party->gold, ==, 500 - 26 - 10);
}

static void create_fighter(const Visitor *visitor, const char *row) {
    visitor_choose(visitor, row);
    visitor_choose(visitor, "Fighter");
    visitor_choose(visitor, "Red Hair");
    visitor_choose(visitor, "Go on");
    visitor_choose(visitor, "Sign the roll");
}

static void test_roster(Visitor *visitor) {
    const Party *party = visitor->party;
    visitor_enter(visitor, GUILD);
    visitor_choose(visitor, "Bo");
    visitor_answer(visitor, true);
    g_assert_cmpstr(party->reserves[0].name, ==, "Bo");
    visitor_choose(visitor, "Bo");
    g_assert_cmpint(party->reserve_count, ==, 0);
    for (int i = 0; i < 4; i++)
        create_fighter(visitor, "Recruit someone new");
    g_assert_cmpint(party->gold, ==, 500 - 4 * 20);
    g_autofree char *newest = g_strdup(party->reserves[0].name);
    visitor_choose(visitor, newest);
    visitor_choose(visitor, "Cy");
    g_assert_cmpstr(party->members[PARTY_SIZE - 1].name, ==, newest);
    visitor_turn_to(visitor, "Dismiss");
    visitor_choose(visitor, "Cy");
    visitor_answer(visitor, false);
    g_assert_cmpint(party->reserve_count, ==, 1);
    visitor_choose(visitor, "Cy");
    visitor_answer(visitor, true);
    g_assert_cmpint(party->reserve_count, ==, 0);
}

static void test_subclass(Visitor *visitor) {
    visitor_enter(visitor, GUILD);
    visitor_turn_to(visitor, "Subclass");
    visitor_pick_member(visitor, 2);
    visitor_choose(visitor, "Healer");
    assert_reads(visitor, "from level 11");
    visitor_pick_member(visitor, 0);
    visitor_focus(visitor, "Healer");
    assert_reads(visitor, "Ada would be Fighter 12, Healer 2|New gear: censer.");
    assert_reads(visitor, "MP|0 → 3|");
    assert_reads(visitor, "Abilities at once|Patch|");
    assert_reads(visitor, "To come|Late Bloom|Passive · level 15");
    visitor_choose(visitor, "Healer");
    g_assert_null(visitor->party->members[0].subclass);
    visitor_answer(visitor, true);
    g_assert_cmpstr(visitor->party->members[0].subclass->def.name, ==, "healer");
}

static void test_founding(Visitor *visitor) {
    visitor_found_party(visitor);
    visitor_choose(visitor, "Set out");
    g_assert_true(visitor_folio(visitor)->is_refusal);
    create_fighter(visitor, "Create a character");
    visitor_choose(visitor, "Create a character");
    visitor_choose(visitor, "Fighter");
    visitor_choose(visitor, "Topknot");
    visitor_step(visitor, "Might", 1);
    g_assert_cmpstr(visitor_folio(visitor)->remark, ==,
                    "No points are left. Take one from another stat first.");
    visitor_step(visitor, "HP", -1);
    visitor_step(visitor, "Might", 1);
    visitor_choose(visitor, "Go on");
    visitor_choose(visitor, "Suggest another");
    visitor_choose(visitor, "Sign the roll");
    visitor_choose(visitor, "Aldith");
    visitor_answer(visitor, true);
    visitor_choose(visitor, "Set out");
    visitor_answer(visitor, true);
    const Character *made = &visitor->party->members[0];
    g_assert_cmpint(visitor->game->mode, ==, MODE_EXPLORE);
    g_assert_cmpint(visitor->party->member_count, ==, 1);
    g_assert_cmpstr(made->name, ==, "Ceri");
    g_assert_cmpstr(made->portrait->def.name, ==, "topknot");
    g_assert_cmpint(made->talents.of[TRAIT_HP], ==, 2);
    g_assert_cmpint(made->talents.of[TRAIT_MIGHT], ==, 1);
}

static void test_ready_made_with_one_key(void) {
    g_auto(Visitor) visitor = visitor_create(DEVICE_KEYBOARD, "");
    visitor_found_party(&visitor);
    player_tap(visitor.player, CONTROL_ENTER);
    g_assert_cmpint(visitor.game->mode, ==, MODE_EXPLORE);
    g_assert_cmpint(visitor.party->member_count, ==, 3);
}

static void type(const Visitor *visitor, const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        player_send(visitor->player, (InputEvent){INPUT_TEXT, .character = g_utf8_get_char(text)});
}

static void test_typed_name(void) {
    g_auto(Visitor) visitor = visitor_create(DEVICE_KEYBOARD, "");
    visitor_found_party(&visitor);
    visitor_choose(&visitor, "Create a character");
    for (int step = 0; step < 3; step++)
        player_tap(visitor.player, CONTROL_ENTER);
    type(&visitor, " Ж");
    player_tap(visitor.player, CONTROL_BACKSPACE);
    player_tap(visitor.player, CONTROL_ENTER);
    g_assert_true(visitor_folio(&visitor)->is_refusal);
    player_tap(visitor.player, CONTROL_SPACE);
    type(&visitor, "Αλεξάνδρα Ива нова");
    player_tap(visitor.player, CONTROL_ENTER);
    g_assert_cmpint(visitor.party->member_count, ==, 1);
    g_assert_cmpstr(visitor.party->members[0].name, ==, "Αλεξάνδρα Ива");
}

static void test_held_key_stops_at_the_door(void) {
    g_auto(Visitor) visitor = visitor_create(DEVICE_KEYBOARD, "");
    player_press(visitor.player, CONTROL_W);
    player_wait(visitor.player, 1);
    g_auto(Tableau) tableau = visitor_tableau(&visitor);
    int focus = tableau.list->focus;
    player_send(visitor.player, (InputEvent){INPUT_REPEAT, .control = CONTROL_W});
    g_assert_cmpint(tableau.list->focus, ==, focus);
    visitor_back(&visitor);
    player_wait(visitor.player, 1);
    g_assert_cmpint(visitor.game->mode, ==, MODE_EXPLORE);
}

static void mash(const Visitor *visitor, GRand *random) {
    static const Control controls[] = {
        CONTROL_UP,    CONTROL_DOWN,       CONTROL_DOWN,       CONTROL_LEFT, CONTROL_RIGHT,    CONTROL_ENTER,
        CONTROL_ENTER, CONTROL_MOUSE_LEFT, CONTROL_WHEEL_DOWN, CONTROL_E,    CONTROL_BACKSPACE};
    visitor_point(visitor, (Rect){.x = (float)g_rand_int_range(random, 0, 1280),
                                  .y = (float)g_rand_int_range(random, 0, 720)});
    player_tap(visitor->player, controls[g_rand_int_range(random, 0, G_N_ELEMENTS(controls))]);
}

static void test_any_presses_leave_a_row_in_focus(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_auto(Visitor) visitor = visitor_create(DEVICE_KEYBOARD, "");
    visitor_found_party(&visitor);
    for (int i = 0; i < 6000; i++) {
        player_wait(visitor.player, 5);
        if (visitor.player->session->interface->menu->is_open)
            visitor_back(&visitor);
        if (visitor.game->mode == MODE_EXPLORE && g_rand_boolean(random))
            visitor_enter(&visitor, g_rand_int_range(random, 0, DIRECTION_COUNT));
        if (visitor.game->mode == MODE_EXPLORE)
            visitor_camp(&visitor);
        g_auto(Tableau) tableau = visitor_tableau(&visitor);
        g_assert_false(tableau_focus(&tableau)->row.is_heading);
        assert_reads(&visitor, tableau.leaf->is_gallery ? "" : "|");
        if (i % 80 == 79)
            visitor_back(&visitor);
        else
            mash(&visitor, random);
    }
}

void add_houses_tests(void) {
    visitor_add_test("/houses/shop", test_shop);
    visitor_add_test("/houses/inn-and-temple", test_inn_and_temple);
    visitor_add_test("/houses/roster", test_roster);
    visitor_add_test("/houses/subclass", test_subclass);
    visitor_add_test("/houses/founding", test_founding);
    g_test_add_func("/houses/ready-made-with-one-key", test_ready_made_with_one_key);
    g_test_add_func("/houses/typed-name", test_typed_name);
    g_test_add_func("/houses/held-key-stops-at-the-door", test_held_key_stops_at_the_door);
    g_test_add_func("/houses/any-presses-leave-a-row-in-focus", test_any_presses_leave_a_row_in_focus);
}
