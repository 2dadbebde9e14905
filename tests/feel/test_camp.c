#include "topics.h"
#include "visitor.h"

static void test_sheets(Visitor *visitor) {
    visitor_camp(visitor);
    assert_reads(visitor, "May take a subclass");
    visitor_focus(visitor, "Might");
    assert_reads(visitor, trait_def(TRAIT_MIGHT)->meaning);
    assert_reads(visitor, "Fighter, at level 12|+10|Stick|+2|");
    visitor_pick_member(visitor, 1);
    visitor_turn_to(visitor, "Abilities");
    visitor_focus(visitor, "Late Bloom");
    assert_reads(visitor, trait_def(TRAIT_DODGE)->meaning);
    assert_reads(visitor, "Bo will learn it at level 5.");
    visitor_back(visitor);
    g_assert_cmpint(visitor->game->mode, ==, MODE_EXPLORE);
}

static void test_gear(Visitor *visitor) {
    const Item *const *weapon = &visitor->party->members[2].gear[SLOT_WEAPON];
    party_gain_item(visitor->party, visitor_item(visitor, "glaive"), 1);
    visitor_camp(visitor);
    visitor_turn_to(visitor, "Gear");
    visitor_pick_member(visitor, 1);
    visitor_choose(visitor, "Glaive");
    g_assert_true(visitor_folio(visitor)->is_refusal);
    assert_reads(visitor, visitor_folio(visitor)->remark);
    visitor_pick_member(visitor, 2);
    visitor_focus(visitor, "Glaive");
    assert_reads(visitor, "On Cy, in place of Stick|Might|12 → 19|Better. ");
    assert_reads(visitor, "Evocation gained|Reap|");
    assert_reads(visitor, "Evocation lost|Poke|");
    visitor_choose(visitor, "Glaive");
    g_assert_true(*weapon == visitor_item(visitor, "glaive"));
    visitor_choose(visitor, "Glaive");
    g_assert_null(*weapon);
    visitor_turn_to(visitor, "Pack");
    visitor_choose(visitor, "Stick");
    visitor_choose(visitor, "Cy");
    g_assert_true(*weapon == visitor_item(visitor, "stick"));
}

static void test_items_and_spells(Visitor *visitor) {
    int *hp = &visitor->party->members[2].vitals.hp;
    *hp = 1;
    visitor_camp(visitor);
    visitor_turn_to(visitor, "Pack");
    visitor_choose(visitor, "Tonic");
    visitor_choose(visitor, "Cy");
    g_assert_cmpstr(visitor_folio(visitor)->remark, ==, "Cy gains 10 HP.");
    visitor_choose(visitor, "Cy");
    g_assert_cmpint(*hp, ==, 21);
    g_assert_cmpint(visitor_folio(visitor)->depth, ==, 0);
    visitor_turn_to(visitor, "Spells");
    visitor_choose(visitor, "Patch");
    visitor_choose(visitor, "Ada");
    g_assert_cmpint(visitor->party->members[1].vitals.mp, ==, 10);
    visitor_choose(visitor, "Cy");
    g_assert_cmpint(*hp, ==, 31);
    g_assert_cmpint(visitor->party->members[1].vitals.mp, ==, 8);
}

static void test_rows(Visitor *visitor) {
    visitor_camp(visitor);
    visitor_turn_to(visitor, "Rows");
    visitor_choose(visitor, "Bo");
    visitor_choose(visitor, "A free place");
    g_assert_cmpint(visitor->party->members[1].vitals.row, ==, ROW_BACK);
    visitor_choose(visitor, "Cy");
    visitor_choose(visitor, "Bo");
    g_assert_cmpint(visitor->party->members[1].vitals.row, ==, ROW_FRONT);
    g_assert_cmpint(visitor->party->members[2].vitals.row, ==, ROW_BACK);
}

static const char *focused(const Visitor *visitor) {
    g_auto(Tableau) tableau = visitor_tableau(visitor);
    return tableau_focus(&tableau)->row.label;
}

static void test_members_are_listed_as_their_cards_stand(void) {
    g_auto(Visitor) visitor = visitor_create(DEVICE_KEYBOARD, "");
    visitor.party->members[0].vitals.row = ROW_BACK;
    visitor.party->members[0].vitals.hp = 1;
    visitor_camp(&visitor);
    visitor_turn_to(&visitor, "Pack");
    visitor_choose(&visitor, "Tonic");
    assert_reads(&visitor, "The party|Bo|");
    g_auto(Tableau) tableau = visitor_tableau(&visitor);
    const char *const names[] = {"Bo", "Cy", "Ada"};
    for (int i = 0; i < 3; i++)
        g_assert_cmpstr(tableau_entry(&tableau, i)->row.label, ==, names[i]);
    player_tap(visitor.player, CONTROL_ENTER);
    g_assert_cmpint(visitor.party->members[0].vitals.hp, ==, 11);
}

static void test_tending_takes_few_keys(void) {
    g_auto(Visitor) visitor = visitor_create(DEVICE_KEYBOARD, "");
    visitor.party->members[0].vitals.hp = 45;
    visitor.party->members[2].vitals.hp = 42;
    visitor_camp(&visitor);
    visitor_turn_to(&visitor, "Spells");
    visitor_back(&visitor);
    visitor_camp(&visitor);
    g_assert_cmpstr(focused(&visitor), ==, "Patch");
    player_tap(visitor.player, CONTROL_ENTER);
    g_assert_cmpstr(focused(&visitor), ==, "Cy");
    player_tap(visitor.player, CONTROL_ENTER);
    g_assert_cmpstr(focused(&visitor), ==, "Ada");
}

static void test_gear_is_offered_to_one_whom_it_betters(void) {
    g_auto(Visitor) visitor = visitor_create(DEVICE_KEYBOARD, "");
    visitor.party->members[0].gear[SLOT_WEAPON] = visitor_item(&visitor, "glaive");
    party_gain_item(visitor.party, visitor_item(&visitor, "glaive"), 1);
    visitor_camp(&visitor);
    visitor_turn_to(&visitor, "Pack");
    visitor_focus(&visitor, "Glaive");
    g_auto(Tableau) pack = visitor_tableau(&visitor);
    g_assert_cmpstr(tableau_focus(&pack)->value, ==, "↑ × 1");
    visitor_choose(&visitor, "Glaive");
    g_assert_cmpstr(focused(&visitor), ==, "Cy");
}

static void test_bestiary(Visitor *visitor) {
    const Monster *newt = rules_find(game_rules(visitor->game), DEFINES_MONSTER, "newt");
    Lore *lore = &visitor->party->bestiary[newt->def.index];
    visitor_camp(visitor);
    visitor_turn_to(visitor, "Bestiary");
    assert_reads(visitor, "No monsters yet");
    *lore = (Lore){.slain = 1, .met = true};
    assert_reads(visitor, "Slay 2 more");
    lore->studied = true;
    assert_reads(visitor, "Weak to fire: takes 50% more damage.");
    assert_reads(visitor, "Tonic|5% chance");
}

static void test_retreat(Visitor *visitor) {
    visitor->game->pose.cell.x = 1;
    visitor_camp(visitor);
    visitor_turn_to(visitor, "Retreat");
    visitor_choose(visitor, "Retreat");
    g_assert_cmpstr(visitor_folio(visitor)->question.text, ==,
                    "Retreat to Test? It costs 100 of your 500 gold.");
    visitor_answer(visitor, false);
    g_assert_cmpint(visitor->party->gold, ==, 500);
    visitor_choose(visitor, "Retreat");
    visitor_answer(visitor, true);
    g_assert_cmpint(visitor->party->gold, ==, 400);
    g_assert_cmpint(visitor->game->pose.cell.x, ==, 0);
    g_assert_cmpint(visitor->game->mode, ==, MODE_EXPLORE);
}

static void test_hints_can_be_clicked(void) {
    g_auto(Visitor) visitor = visitor_create(DEVICE_MOUSE, "");
    visitor_camp(&visitor);
    g_auto(Tableau) tableau = visitor_tableau(&visitor);
    visitor_point(&visitor, hint_place(&tableau.hints, 1));
    player_tap(visitor.player, CONTROL_MOUSE_LEFT);
    g_assert_cmpint(visitor_folio(&visitor)->member, ==, 1);
    visitor_point(&visitor, hint_place(&tableau.hints, 0));
    player_tap(visitor.player, CONTROL_MOUSE_LEFT);
    g_assert_cmpint(visitor.game->mode, ==, MODE_EXPLORE);
}

static void test_still_screen_rests(void) {
    g_auto(Visitor) visitor = visitor_create(DEVICE_MOUSE, "");
    Interface *interface = visitor.player->session->interface;
    visitor_camp(&visitor);
    g_auto(Tableau) tableau = visitor_tableau(&visitor);
    Rect row = list_row_place(tableau.list, &tableau.shape, 1);
    g_assert_true(visitor_point(&visitor, row));
    row.x += 20;
    g_assert_false(visitor_point(&visitor, row));
    g_assert_false(interface_advance(interface, visitor.game, 1));
    g_assert_cmpfloat(interface_rest(interface), >, 3600);
}

static void test_long_list(void) {
    enum { COUNT = 1000 };
    g_autoptr(GString) items = g_string_new(NULL);
    for (int i = 0; i < COUNT; i++)
        g_string_append_printf(items, "<item name='ring-%d' slot='charm'/>", i);
    g_auto(Visitor) visitor = visitor_create(DEVICE_MOUSE, items->str);
    for (int i = 0; i < COUNT; i++) {
        g_autofree char *name = g_strdup_printf("ring-%d", i);
        party_gain_item(visitor.party, visitor_item(&visitor, name), 1);
    }
    visitor_camp(&visitor);
    visitor_turn_to(&visitor, "Gear");
    g_auto(Tableau) tableau = visitor_tableau(&visitor);
    Rect list = tableau.shape.place;
    visitor_point(&visitor, (Rect){list.x + list.width - 4, list.y + list.height - 1, 0, 0});
    player_tap(visitor.player, CONTROL_MOUSE_LEFT);
    g_assert_cmpint(list_end(tableau.list, &tableau.shape), ==, tableau.shape.count);
    visitor_choose(&visitor, "Ring 999");
    g_assert_true(visitor.party->members[0].gear[SLOT_CHARM] == visitor_item(&visitor, "ring-999"));
}

void add_camp_tests(void) {
    visitor_add_test("/camp/sheets", test_sheets);
    visitor_add_test("/camp/gear", test_gear);
    visitor_add_test("/camp/items-and-spells", test_items_and_spells);
    visitor_add_test("/camp/rows", test_rows);
    visitor_add_test("/camp/bestiary", test_bestiary);
    visitor_add_test("/camp/retreat", test_retreat);
    g_test_add_func("/camp/members-are-listed-as-their-cards-stand",
                    test_members_are_listed_as_their_cards_stand);
    g_test_add_func("/camp/tending-takes-few-keys", test_tending_takes_few_keys);
    g_test_add_func("/camp/gear-is-offered-to-one-whom-it-betters",
                    test_gear_is_offered_to_one_whom_it_betters);
    g_test_add_func("/camp/hints-can-be-clicked", test_hints_can_be_clicked);
    g_test_add_func("/camp/still-screen-rests", test_still_screen_rests);
    g_test_add_func("/camp/long-list", test_long_list);
}
