// The screen of the camp and of every house. See leaf.h.
#pragma once

#include "camp/leaf.h"
#include "ui/hints.h"
#include "ui/question.h"
#include "ui/screen.h"
#include "ui/tabs.h"

enum { MAX_TABS = 8, MAX_DEPTH = 4, REMARK_CHARACTERS = 200 };

typedef struct {
    const Leaf *leaf; // NULL for the tab's own
    Command subject;
    List list;
} Opening;

typedef struct {
    Mode mode; // the game's, when it was last followed
    int tab;
    int camp_tab;                    // where the camp was left, and will open
    Opening openings[MAX_DEPTH + 1]; // the tab, and what has been opened from it
    int depth;
    int member;
    Draft draft;
    Question question;
    float scroll, most_scroll; // of the pane
    bool is_pointing;          // the pointer was used since the keys were
    Command wishes[MAX_DEEDS]; // yet to be given
    int wish_count;
    char remark[4 * REMARK_CHARACTERS + 1];
    bool is_refusal; // the remark
} Folio;

extern const ScreenDef folio_screen;

// The folio as it stands: made afresh for each event and picture, and never kept.
typedef struct {
    Folio *folio;
    Desk desk;
    const Leaf *const *tab_leaves;
    const Leaf *leaf;
    List *list;
    Rect header, side, list_panel, pane_panel;
    ListShape shape;
    Tabs tabs;
    Hints hints;
} Tableau;

Tableau tableau_create(Folio *folio, const Game *game, Screen screen);
void tableau_clear(Tableau *tableau);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tableau, tableau_clear)

static inline const Entry *tableau_entry(const Tableau *tableau, int index) {
    return &g_array_index(tableau->desk.entries, Entry, index);
}

// Every leaf has at least one row that can have the focus.
static inline const Entry *tableau_focus(const Tableau *tableau) {
    return tableau_entry(tableau, tableau->list->focus);
}

// The explanation of the row with the focus.
Pane tableau_explain(const Tableau *tableau);

// In a gallery, where a row's portrait is; it has no width if it is on another page than the focus.
Rect tableau_gallery_place(const Tableau *tableau, int index);

// The hints may change with what the pane turns out to need.
void tableau_set_hints(Tableau *tableau);

void tableau_draw(Tableau *tableau, Canvas *canvas, const KeyNames *keys);
