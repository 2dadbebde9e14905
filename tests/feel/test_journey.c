// From the title to a game that is saved and loaded, with one device and no other.
#include "support/suite.h"
#include "table.h"
#include "topics.h"
#include "ui/dialog.h"
#include "ui/difficulty_screen.h"
#include "ui/helm.h"
#include "ui/journal_screen.h"
#include "ui/map_layout.h"
#include "ui/slots_screen.h"
#include "ui/title_screen.h"
#include "visitor.h"

// The party starts before a shop. East of it is a door, and past that a fight.
static const char WORLD[] =
    "<maps><map name='Lane'><walls>\n|.+...\n</walls><start at='0,0' facing='north'/>"
    "<house at='0,0' side='north' name='stall'/><fight at='2,0' name='lair' front='lane-newt'/></map>"
    "<shop name='stall'><ware item='lane-cordial'/></shop><item name='lane-cordial' title='Cordial' "
    "price='7' "
    "use='lane-sip'/>"
    "<ability name='lane-sip' target='ally' use='camp'><heal amount='1'/></ability>"
    "<class name='rover' title='Rover' portrait='red-hair'><first hp='500' might='50' speed='90'/>"
    "<last hp='500' might='50' speed='90'/></class>"
    "<monster name='lane-newt' picture='gaol-hound' gold='3'><traits hp='1' speed='1'/></monster>"
    "<quest name='lane-newt' title='The Newt'><step>Slay it.</step></quest>"
    "<party gold='100'><member name='Ada' class='rover'/></party></maps>";

static const ScreenDef *top_of(const Visitor *visitor) {
    return interface_top_screen(visitor->player->session->interface, visitor->player->game);
}

static void *state_of(const Visitor *visitor, const ScreenDef *screen) {
    g_assert_true(top_of(visitor) == screen);
    return interface_state(visitor->player->session->interface, screen);
}

static void pass_a_second(Visitor *visitor) {
    for (int frame = 0; frame < 20; frame++)
        player_wait(visitor->player, 0.05);
    shelf_wait(visitor->player->session->interface->shelf);
    steward_advance(visitor->player->steward, 1);
    visitor->game = visitor->player->game;
    visitor->party = &visitor->game->party;
}

static void use(Visitor *visitor, Action action, Rect place) {
    visitor_press_or_click(visitor, action, place);
    pass_a_second(visitor);
}

static void steer(Visitor *visitor, Action action) {
    g_assert_null(top_of(visitor));
    use(visitor, action, helm_button_place(visitor->player->screen, action));
}

static Rect middle_of(const Visitor *visitor) {
    return (Rect){0, 0, visitor->player->screen.width, visitor->player->screen.height};
}

static void choose_on_title(Visitor *visitor, TitleItem item) {
    const TitleScreen *title = state_of(visitor, &title_screen);
    for (int tries = 0; visitor->device != DEVICE_MOUSE && title->focus != item; tries++) {
        g_assert_cmpint(tries, <, TITLE_ITEM_COUNT);
        visitor_press(visitor, ACTION_DOWN);
    }
    use(visitor, ACTION_CONFIRM, title_item_place(visitor->player->screen, item));
}

static void choose_in_form(Visitor *visitor, Form form, const char *label) {
    int row = 0;
    while (!g_str_equal(form.widgets[row].label, label))
        g_assert_cmpint(++row, <, form.count);
    for (int i = form.focus; visitor->device != DEVICE_MOUSE && i != row; i = (i + 1) % form.count)
        visitor_press(visitor, ACTION_DOWN);
    use(visitor, ACTION_CONFIRM, form_row(&form, visitor->player->screen, row));
}

// A mouse clicks the hint beside Back, as it does in every dialog.
static void confirm_dialog(Visitor *visitor, const ScreenDef *screen, Dialog dialog) {
    g_assert_true(top_of(visitor) == screen);
    hints_add(&dialog.hints, (Hint){.action = ACTION_CONFIRM, .label = "Save"});
    use(visitor, ACTION_CONFIRM, hint_place(&dialog.hints, 1));
}

static void found_a_party(Visitor *visitor) {
    choose_on_title(visitor, TITLE_NEW_GAME);
    confirm_dialog(visitor, &difficulty_screen, dialog_of(visitor->player->screen, 940, 484));
    visitor_choose(visitor, "Create a character");
    visitor_choose(visitor, "Rover");
    visitor_choose(visitor, "Topknot");
    visitor_choose(visitor, "Go on");
    if (visitor->device != DEVICE_KEYBOARD)
        visitor_choose(visitor, "Spell it out");
    visitor_write(visitor, &visitor_folio(visitor)->draft.board, "Zoë Жук");
    visitor_choose(visitor, "Sign the roll");
    visitor_choose(visitor, "Set out");
    visitor_answer(visitor, true);
    pass_a_second(visitor);
    g_assert_cmpstr(visitor->party->members[0].name, ==, "Zoë Жук");
    g_assert_true(visitor->player->session->interface->showing_keys);
    steer(visitor, ACTION_WAIT);
    g_assert_false(visitor->player->session->interface->showing_keys);
}

static void shop(Visitor *visitor) {
    use(visitor, ACTION_USE, middle_of(visitor));
    g_assert_cmpint(visitor->game->mode, ==, MODE_SHOP);
    visitor_choose(visitor, "Cordial");
    g_assert_cmpint(visitor_count_of(visitor, "lane-cordial"), ==, 1);
    visitor_back(visitor);
    pass_a_second(visitor);
}

static void fight_past_the_door(Visitor *visitor) {
    steer(visitor, ACTION_TURN_RIGHT);
    use(visitor, ACTION_FORWARD, middle_of(visitor));
    g_assert_cmpint(visitor->game->pose.cell.x, ==, 1);
    int gold = visitor->party->gold;
    steer(visitor, ACTION_FORWARD);
    const BattleScreen *battle = state_of(visitor, &battle_screen);
    for (int tries = 0; top_of(visitor); tries++) {
        g_assert_cmpint(tries, <, 60);
        if (battle->menu.options && battle->menu.is_aiming) {
            use(visitor, ACTION_CONFIRM, middle_of(visitor));
        } else if (battle->menu.options) {
            ListShape shape = battle_menu_shape(&battle->menu, visitor->player->screen);
            use(visitor, ACTION_CONFIRM, list_row_place(&battle->menu.list, &shape, battle->menu.list.focus));
        }
        pass_a_second(visitor);
    }
    g_assert_cmpint(visitor->game->pose.cell.x, ==, 2);
    g_assert_cmpint(visitor->party->gold, >, gold);
}

static void camp_and_read(Visitor *visitor) {
    steer(visitor, ACTION_CAMP);
    visitor_turn_to(visitor, "Pack");
    visitor_focus(visitor, "Cordial");
    visitor_back(visitor);
    steer(visitor, ACTION_JOURNAL);
    g_assert_true(top_of(visitor) == &journal_screen);
    visitor_back(visitor);
}

static Rect map_button(const Visitor *visitor, Action action) {
    int index = 0;
    while (map_buttons[index].action != action)
        g_assert_cmpint(++index, <, MAP_BUTTON_COUNT);
    return map_button_place(visitor->player->screen, index);
}

static void write_a_note(Visitor *visitor) {
    steer(visitor, ACTION_MAP);
    const MapScreen *map = state_of(visitor, &map_screen);
    use(visitor, ACTION_NOTE, map_button(visitor, ACTION_NOTE));
    if (visitor->device == DEVICE_MOUSE)
        use(visitor, ACTION_NONE, map_layout(visitor->player->screen).window);
    if (visitor->device != DEVICE_KEYBOARD)
        choose_in_form(visitor, note_editor_form(&map->note), "Spell it out");
    visitor_write(visitor, &map->note.board, "1 newt, Ω!");
    choose_in_form(visitor, note_editor_form(&map->note), "Keep");
    use(visitor, ACTION_MAP, map_button(visitor, ACTION_MAP));
}

static void visit_slots(Visitor *visitor, const char *deed) {
    const Menu *menu = visitor->player->session->interface->menu;
    steer(visitor, ACTION_MENU);
    choose_in_form(visitor, menu_form(menu), deed);
    confirm_dialog(visitor, &slots_screen, dialog_of(visitor->player->screen, 1000, 624));
    for (int tries = 0; top_of(visitor); tries++) {
        g_assert_cmpint(tries, <, 2);
        visitor_back(visitor);
    }
}

static void test_journey(const void *device) {
    scratch_write("lane.xml", WORLD);
    g_autofree char *path = scratch_path("lane.xml");
    g_autoptr(Table) table = table_open(path, true);
    Player player = player_at(table->session, table->steward);
    Visitor visitor = {.player = &player, .device = *(const Device *)device};
    found_a_party(&visitor);
    shop(&visitor);
    fight_past_the_door(&visitor);
    camp_and_read(&visitor);
    write_a_note(&visitor);
    visit_slots(&visitor, "Save");
    steer(&visitor, ACTION_BACK);
    g_assert_cmpint(visitor.game->pose.cell.x, ==, 1);
    visit_slots(&visitor, "Load");
    g_assert_cmpint(visitor.game->pose.cell.x, ==, 2);
    g_assert_cmpstr(visitor.party->members[0].name, ==, "Zoë Жук");
    g_assert_cmpint(visitor_count_of(&visitor, "lane-cordial"), ==, 1);
    Jotting jotting = notebook_read(atlas_notebook(game_atlas(visitor.game)), (Cell){2, 0});
    g_assert_cmpstr(jotting.note, ==, "1 newt, Ω!");
    g_assert_cmpint(player.devices_used, ==, 1 << visitor.device);
}

void add_journey_tests(void) {
    static const Device devices[] = {DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD};
    g_test_add_data_func("/journey/by-keys-alone", &devices[0], test_journey);
    g_test_add_data_func("/journey/by-mouse-alone", &devices[1], test_journey);
    g_test_add_data_func("/journey/by-pad-alone", &devices[2], test_journey);
}
