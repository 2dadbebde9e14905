#include "camp/folio.h"

#include "base/cell.h"
#include "camp/leaves.h"
#include "camp/outcome.h"
#include "ui/interface.h"
#include "ui/party_card.h"

static void say(Folio *folio, const char *remark, bool is_refusal) {
    g_utf8_strncpy(folio->remark, remark ? remark : "", REMARK_CHARACTERS);
    folio->is_refusal = is_refusal;
}

static void wish(Folio *folio, const Game *game, const Command *commands, int count) {
    const char *refusal = game_refusal(game, commands[0]);
    say(folio, refusal, true);
    folio->wish_count = refusal ? 0 : count;
    for (int i = 0; i < folio->wish_count; i++)
        folio->wishes[i] = commands[i];
}

static void focus_on_usual(Folio *folio, const Occasion *occasion) {
    g_auto(Tableau) tableau = tableau_create(folio, occasion->game, occasion->screen);
    for (int i = tableau.shape.count; i-- > 0;)
        if (tableau_entry(&tableau, i)->is_usual)
            tableau.list->focus = i;
}

static void open_leaf(Folio *folio, const Entry *entry, const Occasion *occasion) {
    g_assert(folio->depth < MAX_DEPTH);
    folio->openings[++folio->depth] = (Opening){.leaf = entry->next, .subject = entry->commands[0]};
    focus_on_usual(folio, occasion);
}

static void carry_out(Tableau *tableau, const Occasion *occasion) {
    const Entry *entry = tableau_focus(tableau);
    if (tableau->leaf->change)
        say(tableau->folio, tableau->leaf->change(&tableau->desk, entry, 0), true);
    if (entry->next)
        open_leaf(tableau->folio, entry, occasion);
    else if (entry->command_count)
        wish(tableau->folio, occasion->game, entry->commands, entry->command_count);
}

static void choose(Tableau *tableau, const Occasion *occasion) {
    const Entry *entry = tableau_focus(tableau);
    const char *refusal = entry_refusal(entry, occasion->game);
    g_autofree char *question = entry->ask && !refusal ? entry->ask(entry, &tableau->desk) : NULL;
    if (refusal)
        say(tableau->folio, refusal, true);
    else if (question)
        tableau->folio->question = question_ask(question);
    else
        carry_out(tableau, occasion);
    if (tableau->folio->is_refusal && *tableau->folio->remark)
        occasion->interface->feedback = FEEDBACK_REFUSED;
}

static void go_back(Folio *folio, const Occasion *occasion) {
    if (folio->depth)
        folio->depth--;
    else if (game_is_founding(occasion->game))
        menu_open(occasion->interface->menu);
    else
        wish(folio, occasion->game, &(Command){.kind = COMMAND_LEAVE}, 1);
}

// As the cards stand.
static int member_beside(const Party *party, int member, int step) {
    const Vitals *vitals = &party->members[member].vitals;
    int place = (int)vitals->row * MEMBERS_IN_ROW + vitals->column;
    do {
        place = wrap_index(place + step, PARTY_SIZE);
        member = party_member_at(party, place / MEMBERS_IN_ROW, place % MEMBERS_IN_ROW);
    } while (member < 0);
    return member;
}

static void step_sideways(Tableau *tableau, int step) {
    Folio *folio = tableau->folio;
    const Entry *entry = tableau_focus(tableau);
    if (entry->row.is_stepped)
        say(folio, tableau->leaf->change(&tableau->desk, entry, step), true);
    else if (tableau->leaf->is_personal)
        folio->member = member_beside(&tableau->desk.game->party, folio->member, step);
    else if (tableau->leaf->is_gallery)
        tableau->list->focus = wrap_index(tableau->list->focus + step, tableau->shape.count);
}

// The row whose portrait or card is under the pointer, or -1.
static int row_pictured_at(const Tableau *tableau, const Occasion *occasion) {
    const Party *party = &occasion->game->party;
    int member = tableau->leaf->is_personal ? -1 : party_card_at(party, occasion->screen, occasion->pointer);
    for (int i = 0; i < tableau->shape.count; i++) {
        if (tableau->leaf->is_gallery
                ? rect_contains(tableau_gallery_place(tableau, i), occasion->pointer)
                : member >= 0 && tableau_entry(tableau, i)->who == &party->members[member])
            return i;
    }
    return -1;
}

static void turn_to(Folio *folio, int tab) {
    folio->openings[0] = (Opening){0};
    folio->tab = tab;
}

static void click(Tableau *tableau, const Occasion *occasion) {
    int pictured = row_pictured_at(tableau, occasion);
    int member = party_card_at(&occasion->game->party, occasion->screen, occasion->pointer);
    if (member >= 0 && !tableau->folio->depth)
        tableau->folio->member = member;
    if (pictured >= 0) {
        tableau->list->focus = pictured;
        // On a tab a card only shows the row, lest a look at someone should cost gold.
        if (tableau->folio->depth)
            choose(tableau, occasion);
    } else if (list_act(tableau->list, &tableau->shape, ACTION_CLICK, occasion->pointer)) {
        int step = list_step_at(list_row_place(tableau->list, &tableau->shape, tableau->list->focus),
                                occasion->pointer);
        const ListRow *row = &tableau_focus(tableau)->row;
        if (row->is_stepped && step)
            step_sideways(tableau, step);
        else if (row->is_typed)
            draft_begin_spelling(&tableau->folio->draft);
        else if (!row->is_stepped)
            choose(tableau, occasion);
    }
}

static void scroll(Tableau *tableau, Action action, const Occasion *occasion) {
    Folio *folio = tableau->folio;
    bool is_over_list = folio->is_pointing && rect_contains(tableau->list_panel, occasion->pointer);
    if (is_over_list &&
        list_end(tableau->list, &tableau->shape) - tableau->list->top < tableau->shape.count) {
        list_act(tableau->list, &tableau->shape, action, occasion->pointer);
        folio->scroll = 0;
        return;
    }
    folio->scroll = pane_scrolled(folio->scroll, action == ACTION_SCROLL_UP ? -1 : 1, folio->most_scroll);
}

static void obey(Tableau *tableau, Action action, const Occasion *occasion) {
    Folio *folio = tableau->folio;
    int tab = folio->depth ? folio->tab : tabs_act(&tableau->tabs, action, occasion->pointer);
    if (tab != folio->tab)
        turn_to(folio, tab);
    else if (action == ACTION_CANCEL)
        go_back(folio, occasion);
    else if (action == ACTION_CLICK)
        click(tableau, occasion);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        step_sideways(tableau, action == ACTION_LEFT ? -1 : 1);
    else if (action == ACTION_ERASE && tableau->leaf->takes_name)
        draft_erase(&folio->draft);
    else if (list_act(tableau->list, &tableau->shape, action, occasion->pointer))
        choose(tableau, occasion);
}

static void act(void *state, Action action, const Occasion *occasion) {
    Folio *folio = state;
    g_auto(Tableau) tableau = tableau_create(folio, occasion->game, occasion->screen);
    if (folio->question.is_open) {
        if (question_act(&folio->question, action, occasion->screen, occasion->pointer))
            carry_out(&tableau, occasion);
        return;
    }
    if (folio->draft.board.is_open) {
        draft_spell(&folio->draft, action, occasion->screen, occasion->pointer);
        tableau.list->focus = tableau.shape.count - 1;
        return;
    }
    Action meant = hints_translate(&tableau.hints, action, occasion->pointer);
    if (meant == ACTION_SCROLL_UP || meant == ACTION_SCROLL_DOWN) {
        scroll(&tableau, meant, occasion);
        return;
    }
    folio->is_pointing = action == ACTION_CLICK;
    folio->scroll = 0;
    say(folio, NULL, false);
    obey(&tableau, meant, occasion);
}

static bool point(void *state, const Occasion *occasion) {
    Folio *folio = state;
    if (folio->question.is_open)
        return question_point(&folio->question, occasion->screen, occasion->pointer);
    if (folio->draft.board.is_open)
        return letter_board_point(&folio->draft.board, occasion->screen, occasion->pointer);
    g_auto(Tableau) tableau = tableau_create(folio, occasion->game, occasion->screen);
    int focus = tableau.list->focus;
    int pictured = folio->depth ? row_pictured_at(&tableau, occasion) : -1;
    if (pictured >= 0)
        tableau.list->focus = pictured;
    else
        list_point(tableau.list, &tableau.shape, occasion->pointer);
    folio->is_pointing = true;
    if (tableau.list->focus != focus)
        folio->scroll = 0;
    return tableau.list->focus != focus;
}

static bool is_typing(const void *state) {
    const Folio *folio = state;
    return folio->depth && folio->openings[folio->depth].leaf->takes_name;
}

static void type(void *state, gunichar character) {
    Folio *folio = state;
    draft_type(&folio->draft, character);
    folio->openings[folio->depth].list = (List){0};
}

static bool repeats(const void *state, Action action) {
    const Folio *folio = state;
    if (folio->draft.board.is_open)
        return letter_board_repeats(action);
    return !folio->question.is_open &&
           (action == ACTION_UP || action == ACTION_DOWN || action == ACTION_ERASE ||
            action == ACTION_SCROLL_UP || action == ACTION_SCROLL_DOWN);
}

static bool is_shown(G_GNUC_UNUSED const void *state, const Game *game) {
    return game->mode >= MODE_CAMP;
}

static bool open_on(void *state, Action action, const Occasion *occasion) {
    Folio *folio = state;
    int member = party_card_at(&occasion->game->party, occasion->screen, occasion->pointer);
    if (action == ACTION_CLICK && member >= 0) {
        folio->member = member;
        folio->camp_tab = 0;
    } else if (action != ACTION_CAMP) {
        return false;
    }
    wish(folio, occasion->game, &(Command){.kind = COMMAND_CAMP}, 1);
    return true;
}

static bool take_command(void *state, const Game *game, Command *command) {
    Folio *folio = state;
    if (!folio->wish_count)
        return false;
    *command = folio->wishes[0];
    folio->wishes[0] = folio->wishes[1];
    folio->wish_count--;
    folio->draft.is_typed = false;
    g_autofree char *outcome = outcome_foretell(game, *command);
    say(folio, outcome, false);
    return !game_refusal(game, *command);
}

static bool has_more_to_give(Folio *folio, const Occasion *occasion) {
    g_auto(Tableau) tableau = tableau_create(folio, occasion->game, occasion->screen);
    for (int i = 0; tableau.leaf->lingers && i < tableau.shape.count; i++)
        if (tableau_entry(&tableau, i)->command_count &&
            !entry_refusal(tableau_entry(&tableau, i), occasion->game))
            return true;
    return false;
}

static void follow(void *state, const Occasion *occasion) {
    Folio *folio = state;
    const Game *game = occasion->game;
    if (game->mode != folio->mode || (game_is_founding(game) && game->turns == 0)) {
        int camp_tab = folio->mode == MODE_CAMP ? folio->tab : folio->camp_tab;
        *folio = (Folio){.mode = game->mode,
                         .tab = game->mode == MODE_CAMP ? camp_tab : 0,
                         .camp_tab = camp_tab,
                         .member = folio->member,
                         .draft.suggestion = folio->draft.suggestion};
    } else if (is_shown(folio, game)) {
        g_autofree char *outcome = outcome_tell(game);
        if (*outcome)
            say(folio, outcome, false);
        // Only a leaf that lingers is still sure to have its subject.
        if (folio->depth &&
            !(folio->openings[folio->depth].leaf->lingers && has_more_to_give(folio, occasion)))
            folio->depth = 0;
        if (folio->depth && !folio->is_pointing)
            focus_on_usual(folio, occasion);
    }
}

// A modder who saves a file stays on the same tab and row.
static void forget(void *state) {
    Folio *folio = state;
    *folio = (Folio){
        .mode = folio->mode, .tab = folio->tab, .member = folio->member, .openings[0] = folio->openings[0]};
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    g_auto(Tableau) tableau = tableau_create(state, occasion->game, occasion->screen);
    KeyNames keys = occasion->keys;
    keys.is_typing = is_typing(state);
    tableau_draw(&tableau, canvas, &keys);
}

const ScreenDef folio_screen = {.size = sizeof(Folio),
                                .is_shown = is_shown,
                                .hides_hud = true,
                                .open = open_on,
                                .act = act,
                                .repeats = repeats,
                                .point = point,
                                .is_typing = is_typing,
                                .type = type,
                                .take_command = take_command,
                                .follow = follow,
                                .forget = forget,
                                .draw = draw};
