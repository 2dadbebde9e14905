// The leaves that are tabs or are opened from another file's, and the rows that they share.
#pragma once

#include "camp/leaf.h"

extern const Leaf sheet_leaf, abilities_leaf;
extern const Leaf gear_leaf, pack_leaf, spells_leaf;
extern const Leaf formation_leaf, bestiary_leaf, retreat_leaf;
extern const Leaf buy_leaf, sell_leaf, inn_leaf, temple_leaf;
extern const Leaf founding_leaf, roster_leaf, dismissal_leaf, subclass_leaf, class_leaf;

ListRow row_of_item(const Item *item);

// Gives it the HP of its `who` for a value.
void entry_set_health(Entry *entry);

// By the row's `who`, and by its `text`.
void explain_who(Pane *pane, const Entry *entry, const Desk *desk);
void explain_plainly(Pane *pane, const Entry *entry, const Desk *desk);

// A row that says why there are no others.
void desk_add_if_empty(Desk *desk, const char *icon, const char *label, const char *text);

// The row that leaves the camp or the house.
void desk_add_way_out(Desk *desk, const char *label, const char *text);

// Each Item, or all that are in the pack, under headings for their kinds.
void desk_add_shelves(Desk *desk, const GPtrArray *items, void (*add_row)(Desk *desk, const Item *item));
void desk_add_pack(Desk *desk, void (*add_row)(Desk *desk, const Item *item));

// The first character that is typed replaces a suggested name.
void draft_type(Draft *draft, gunichar character);
void draft_erase(Draft *draft);
void draft_begin_spelling(Draft *draft);
void draft_spell(Draft *draft, Action action, Screen screen, vec2s pointer); // while its board is open
