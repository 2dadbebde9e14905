#include "camp/folio.h"
#include "camp/leaves.h"
#include "ui/palette.h"
#include "ui/party_card.h"

static const float WIDEST = 1500;
static const float HEADER_HEIGHT = 48;
static const float HINTS_HEIGHT = 34;
static const float SIDE_WIDTH = 280;
static const float GAP = 8;
static const float LIST_INSET = 10;

// Each is ended by NULL.
static const Leaf *const *tabs_of(const Game *game) {
    static const Leaf *const founding[] = {&founding_leaf, NULL};
    static const Leaf *const founded[] = {&founding_leaf, &formation_leaf, &sheet_leaf, &abilities_leaf,
                                          NULL};

    static const Leaf *const tabs[MODE_COUNT][MAX_TABS + 1] = {
        [MODE_CAMP] = {&sheet_leaf, &abilities_leaf, &gear_leaf, &pack_leaf, &spells_leaf, &formation_leaf,
                       &bestiary_leaf, &retreat_leaf},
        [MODE_GUILD] = {&roster_leaf, &subclass_leaf, &formation_leaf, &sheet_leaf, &abilities_leaf,
                        &gear_leaf, &dismissal_leaf},
        [MODE_SHOP] = {&buy_leaf, &sell_leaf, &gear_leaf, &sheet_leaf},
        [MODE_INN] = {&inn_leaf, &sheet_leaf, &gear_leaf},
        [MODE_TEMPLE] = {&temple_leaf, &sheet_leaf, &gear_leaf},
    };
    if (game_is_founding(game))
        return game->party.member_count ? founded : founding;
    return tabs[game->mode];
}

static bool is_heading(const void *entries, int index) {
    return g_array_index((const GArray *)entries, Entry, index).row.is_heading;
}

static void lay_out(Tableau *tableau, Screen screen) {
    float width = MIN(screen.width - 2 * SCREEN_MARGIN, WIDEST);
    float left = (screen.width - width) / 2;
    float top = 10 + HEADER_HEIGHT + GAP;
    // Conditions stand above the cards.
    float hints_top = screen.height - PARTY_CARDS_RISE - 12 - HINTS_HEIGHT;
    float height = hints_top - 4 - top;
    float list_width = 0.3F * width;
    tableau->header = (Rect){left, 10, width, HEADER_HEIGHT};
    tableau->side = (Rect){left, top, SIDE_WIDTH, height};
    tableau->list_panel = (Rect){left + SIDE_WIDTH + GAP, top, list_width, height};
    float taken = SIDE_WIDTH + list_width + 2 * GAP;
    tableau->pane_panel = (Rect){left + taken, top, width - taken, height};
    tableau->shape.place = rect_grown(tableau->list_panel, -LIST_INSET);
    tableau->tabs.place = (Rect){left + 150, 17, width - 300, HEADER_HEIGHT - 15};
    tableau->hints.place = (Rect){left, hints_top, width - 8, HINTS_HEIGHT};
}

void tableau_set_hints(Tableau *tableau) {
    const Entry *entry = tableau_focus(tableau);
    const Game *game = tableau->desk.game;
    Hints *hints = &tableau->hints;
    hints->count = 0;
    const char *way_back = tableau->folio->depth ? "Back" : game_is_founding(game) ? "Menu" : "Leave";
    hints_add(hints, (Hint){.action = ACTION_CANCEL, .label = way_back});
    if (tableau->leaf->is_personal && game->party.member_count > 1)
        hints_add(hints, (Hint){ACTION_LEFT, "Member", ACTION_RIGHT});
    if (entry->verb)
        hints_add(hints, (Hint){.action = ACTION_CONFIRM, .label = entry->verb});
    if (entry->row.is_stepped)
        hints_add(hints, (Hint){ACTION_LEFT, "Change", ACTION_RIGHT});
    if (tableau->folio->most_scroll > 0)
        hints_add(hints, (Hint){ACTION_SCROLL_UP, "Read on", ACTION_SCROLL_DOWN});
}

Tableau tableau_create(Folio *folio, const Game *game, Screen screen) {
    Tableau tableau = {.folio = folio, .tab_leaves = tabs_of(game)};
    while (tableau.tab_leaves[tableau.tabs.count])
        tableau.tabs.count++;
    folio->tab = MIN(folio->tab, tableau.tabs.count - 1);
    folio->member = MAX(MIN(folio->member, game->party.member_count - 1), 0);
    Opening *opening = &folio->openings[folio->depth];
    tableau.tabs.chosen = folio->tab;
    tableau.leaf = folio->depth ? opening->leaf : tableau.tab_leaves[folio->tab];
    tableau.list = &opening->list;
    tableau.desk = (Desk){game, folio->member, opening->subject, &folio->draft,
                          g_array_new(FALSE, FALSE, sizeof(Entry))};
    tableau.leaf->fill(&tableau.desk);
    tableau.shape = (ListShape){.count = (int)tableau.desk.entries->len,
                                .is_heading = is_heading,
                                .tallest_row = 54,
                                .rows = tableau.desk.entries};
    lay_out(&tableau, screen);
    list_settle(tableau.list, &tableau.shape);
    for (int i = tableau.list->top; i < list_end(tableau.list, &tableau.shape); i++) {
        Entry *entry = &g_array_index(tableau.desk.entries, Entry, i);
        if (entry->finish)
            entry->finish(entry, &tableau.desk);
    }
    tableau_set_hints(&tableau);
    return tableau;
}

void tableau_clear(Tableau *tableau) {
    g_clear_pointer(&tableau->desk.entries, g_array_unref);
}

Pane tableau_explain(const Tableau *tableau) {
    Pane pane = pane_create();
    const Entry *entry = tableau_focus(tableau);
    if (entry->explain)
        entry->explain(&pane, entry, &tableau->desk);
    Block refusal = {BLOCK_ASIDE, .text = entry_refusal(entry, tableau->desk.game), .tone = COLOUR_HARM};
    if (refusal.text)
        g_array_insert_val(pane.blocks, MIN(pane.blocks->len, 1), refusal);
    return pane;
}

Rect tableau_gallery_place(const Tableau *tableau, int index) {
    Rect room = rect_grown(tableau->pane_panel, -14);
    int across = MAX((int)(room.width / 90), 1);
    float width = room.width / (float)across;
    int down = MAX((int)(room.height / (1.15F * width)), 1);
    if (down > 1 && tableau->shape.count <= across * (down - 1))
        down--;
    int slot = index - tableau->list->focus / (across * down) * across * down;
    if (slot < 0 || slot >= across * down)
        return (Rect){0};
    float height = room.height / (float)down;
    int row = slot / across;
    return rect_grown(
        (Rect){room.x + (float)(slot % across) * width, room.y + (float)row * height, width, height}, -4);
}
