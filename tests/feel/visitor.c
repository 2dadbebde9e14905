#include "visitor.h"

#include "ui/party_card.h"

#include <string.h>

static const char TOWN[] =
    "<maps><map name='Test'><walls>\n|.|.\n</walls><start at='0,0'/>"
    "<house at='0,0' side='north' name='stall'/><house at='0,0' side='east' name='hall'/>"
    "<house at='0,0' side='south' name='beds'/><house at='0,0' side='west' name='shrine'/></map>"
    "<guild name='hall'/><inn name='beds' price='2'/><temple name='shrine' price='10'/>"
    "<shop name='stall'><ware item='tonic'/><ware item='glaive'/><ware item='crown'/></shop>"
    "<ability name='patch' spell='true' cost='2' target='ally' use='camp'><heal amount='10'/></ability>"
    "<ability name='late-bloom'><traits dodge='7'/></ability>"
    "<evocation name='poke' cost='1'><damage/></evocation><evocation name='reap' "
    "cost='2'><damage/></evocation>"
    "<item name='tonic' price='10' use='patch'/><item name='crown' slot='charm' price='9000'/>"
    "<item name='stick' slot='weapon' kind='pole' price='20' evocation='poke'><traits might='2'/></item>"
    "<item name='glaive' slot='weapon' kind='pole' price='100' evocation='reap'><traits might='9'/></item>"
    "<class name='fighter' gear='pole' kit='stick' portrait='red-hair'>"
    "<first hp='50' might='10'/><last hp='50' might='10'/><talents hp='3' speed='2'/></class>"
    "<class name='healer' gear='censer' portrait='crone'><first hp='30' mp='10'/><last hp='30' mp='10'/>"
    "<learn level='1' ability='patch'/><learn level='5' ability='late-bloom'/></class>"
    "<monster name='newt' picture='gaol-hound'><traits hp='9' resist-fire='-50'/><drop item='tonic' "
    "chance='5'/></monster>"
    "<party gold='500'><member name='Ada' class='fighter' level='12'/><member name='Bo' class='healer'/>"
    "<member name='Cy' class='fighter'/><pack item='tonic' count='2'/></party>";

Visitor visitor_create(Device device, const char *more) {
    g_autofree char *xml = g_strconcat(TOWN, more, "</maps>", NULL);
    Player *player = player_create(xml);
    return (Visitor){player, player->game, &player->game->party, device};
}

void visitor_clear(Visitor *visitor) {
    g_clear_pointer(&visitor->player, player_destroy);
}

typedef struct {
    Device device;
    void (*test)(Visitor *visitor);
} Visit;

static void run_visit(const void *data) {
    const Visit *visit = data;
    g_auto(Visitor) visitor = visitor_create(visit->device, "");
    visit->test(&visitor);
}

void visitor_add_test(const char *path, void (*test)(Visitor *visitor)) {
    const char *const names[] = {"keys", "mouse", "pad"};
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_PAD; device++) {
        g_autofree char *whole = g_strconcat(path, "-by-", names[device], NULL);
        g_test_add_data_func_full(whole, g_memdup2(&(Visit){device, test}, sizeof(Visit)), run_visit, g_free);
    }
}

void visitor_enter(const Visitor *visitor, Direction side) {
    g_assert_null(game_apply(visitor->game, (Command){COMMAND_GO, .direction = side}));
    session_change_game(visitor->player->session, visitor->game);
    g_assert_nonnull(visitor->game->service);
}

void visitor_found_party(Visitor *visitor) {
    Player *player = visitor->player;
    Game *game = game_create(&(GameDesc){.dungeon = player->fixture.dungeon, .is_founding = true});
    session_change_game(player->session, game);
    game_destroy(player->game);
    visitor->game = player->game = player->fixture.game = game;
    visitor->party = &game->party;
}

Folio *visitor_folio(const Visitor *visitor) {
    return interface_state(visitor->player->session->interface, &folio_screen);
}

Tableau visitor_tableau(const Visitor *visitor) {
    g_assert_true(interface_top_screen(visitor->player->session->interface, visitor->game) == &folio_screen);
    return tableau_create(visitor_folio(visitor), visitor->game, visitor->player->screen);
}

bool visitor_point(const Visitor *visitor, Rect place) {
    return player_point(visitor->player, place);
}

// Of two keys, it takes the one that cannot be mistaken for typing.
void visitor_press(const Visitor *visitor, Action action) {
    const Bindings *bindings = &visitor->player->settings.bindings;
    Control chosen = CONTROL_NONE;
    for (Control control = CONTROL_NONE; (control = bindings_next(bindings, action, control));)
        if (control_device(control) == visitor->device && (!chosen || control_types(chosen)))
            chosen = control;
    g_assert_cmpint(chosen, !=, CONTROL_NONE);
    player_tap(visitor->player, chosen);
}

void visitor_press_or_click(const Visitor *visitor, Action action, Rect place) {
    if (visitor->device == DEVICE_MOUSE)
        visitor_point(visitor, place);
    visitor_press(visitor, visitor->device == DEVICE_MOUSE ? ACTION_CLICK : action);
}

// False if no key has that label now.
static bool strike(const Visitor *visitor, const LetterBoard *board, const char *label) {
    int key = 0;
    while (!g_str_equal(letter_board_label(board, key % BOARD_COLUMNS, key / BOARD_COLUMNS), label))
        if (++key == BOARD_COLUMNS * BOARD_ROWS)
            return false;
    Rect place = letter_board_place(visitor->player->screen, key % BOARD_COLUMNS, key / BOARD_COLUMNS);
    for (int tries = 0;
         visitor->device != DEVICE_MOUSE &&
         !rects_equal(place, letter_board_place(visitor->player->screen, board->column, board->row));
         tries++) {
        g_assert_cmpint(tries, <, BOARD_COLUMNS + BOARD_ROWS);
        visitor_press(visitor, board->row == key / BOARD_COLUMNS ? ACTION_RIGHT : ACTION_UP);
    }
    visitor_press_or_click(visitor, ACTION_CONFIRM, place);
    return true;
}

static void spell(const Visitor *visitor, const LetterBoard *board, gunichar character) {
    char letter[8] = "";
    g_unichar_to_utf8(character, letter);
    if (board->is_capital != g_unichar_isupper(character))
        g_assert_true(strike(visitor, board, "Capital"));
    for (int tries = 0; !strike(visitor, board, character == ' ' ? "Space" : letter); tries++) {
        g_assert_cmpint(tries, <, 4);
        strike(visitor, board, letter_board_label(board, 2, BOARD_ROWS - 1));
    }
}

void visitor_write(const Visitor *visitor, const LetterBoard *board, const char *text) {
    g_assert_cmpint(board->is_open, ==, visitor->device != DEVICE_KEYBOARD);
    for (; *text; text = g_utf8_next_char(text)) {
        if (board->is_open)
            spell(visitor, board, g_utf8_get_char(text));
        else
            player_send(visitor->player, (InputEvent){INPUT_TEXT, .character = g_utf8_get_char(text)});
    }
    if (!board->is_open)
        return;
    spell(visitor, board, ',');
    g_assert_true(strike(visitor, board, "Erase") && strike(visitor, board, "Done"));
    g_assert_false(board->is_open);
}

static Rect card_of(const Visitor *visitor, int member) {
    const Vitals *vitals = &visitor->party->members[member].vitals;
    return party_card_place(visitor->player->screen, vitals->row, vitals->column);
}

void visitor_camp(const Visitor *visitor) {
    visitor_press_or_click(visitor, ACTION_CAMP, card_of(visitor, 0));
    g_assert_cmpint(visitor->game->mode, ==, MODE_CAMP);
}

void visitor_turn_to(const Visitor *visitor, const char *tab) {
    g_auto(Tableau) tableau = visitor_tableau(visitor);
    int wanted = 0;
    while (!g_str_equal(tableau.tab_leaves[wanted]->title, tab))
        g_assert_cmpint(++wanted, <, tableau.tabs.count);
    for (int tries = 0; visitor_folio(visitor)->tab != wanted; tries++) {
        g_assert_cmpint(tries, <, MAX_TABS);
        visitor_press_or_click(visitor, ACTION_NEXT_TAB, tab_place(&tableau.tabs, wanted));
    }
}

void visitor_pick_member(const Visitor *visitor, int member) {
    for (int tries = 0; visitor_folio(visitor)->member != member; tries++) {
        g_assert_cmpint(tries, <, PARTY_SIZE);
        visitor_press_or_click(visitor, ACTION_RIGHT, card_of(visitor, member));
    }
}

// Returns its place.
static Rect seek(const Visitor *visitor, const char *row) {
    g_auto(Tableau) tableau = visitor_tableau(visitor);
    int wanted = 0;
    while (tableau_entry(&tableau, wanted)->row.is_heading ||
           !g_str_equal(tableau_entry(&tableau, wanted)->row.label, row))
        if (++wanted == tableau.shape.count)
            g_error("there is no row \"%s\" on \"%s\"", row, tableau.leaf->title);
    for (int tries = 0; tableau.list->focus != wanted; tries++) {
        g_assert_cmpint(tries, <, tableau.shape.count);
        if (visitor->device != DEVICE_MOUSE) {
            visitor_press(visitor, ACTION_DOWN);
        } else if (wanted >= tableau.list->top && wanted < list_end(tableau.list, &tableau.shape)) {
            visitor_point(visitor, list_row_place(tableau.list, &tableau.shape, wanted));
        } else {
            visitor_point(visitor, tableau.list_panel);
            visitor_press(visitor, wanted < tableau.list->top ? ACTION_SCROLL_UP : ACTION_SCROLL_DOWN);
        }
    }
    return list_row_place(tableau.list, &tableau.shape, wanted);
}

void visitor_focus(const Visitor *visitor, const char *row) {
    seek(visitor, row);
}

void visitor_choose(const Visitor *visitor, const char *row) {
    visitor_press_or_click(visitor, ACTION_CONFIRM, seek(visitor, row));
}

void visitor_step(const Visitor *visitor, const char *row, int step) {
    Rect place = seek(visitor, row);
    while (list_step_at(place, rect_centre(place)) != step && place.width > 1) {
        place.x += 4;
        place.width -= 4;
    }
    visitor_press_or_click(visitor, step < 0 ? ACTION_LEFT : ACTION_RIGHT, place);
}

void visitor_answer(const Visitor *visitor, bool is_yes) {
    g_assert_true(visitor_folio(visitor)->question.is_open);
    if (is_yes && visitor->device != DEVICE_MOUSE)
        visitor_press(visitor, ACTION_LEFT);
    visitor_press_or_click(visitor, ACTION_CONFIRM, question_button(visitor->player->screen, is_yes));
}

void visitor_back(const Visitor *visitor) {
    visitor_press(visitor, ACTION_CANCEL);
}

void assert_reads(const Visitor *visitor, const char *words) {
    g_auto(Tableau) tableau = visitor_tableau(visitor);
    g_auto(Pane) pane = tableau_explain(&tableau);
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < pane.blocks->len; i++) {
        Block block = g_array_index(pane.blocks, Block, i);
        const char *const parts[] = {block.label, block.value, block.text};
        for (size_t j = 0; j < G_N_ELEMENTS(parts); j++)
            if (parts[j])
                g_string_append_printf(all, "%s|", parts[j]);
    }
    if (!strstr(all->str, words))
        g_error("\"%s\" is not in \"%s\"", words, all->str);
}

const Item *visitor_item(const Visitor *visitor, const char *name) {
    return rules_find(game_rules(visitor->game), DEFINES_ITEM, name);
}

int visitor_count_of(const Visitor *visitor, const char *item) {
    return party_count_of(visitor->party, visitor_item(visitor, item));
}
