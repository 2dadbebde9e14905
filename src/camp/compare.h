// What a change would do to a character, found by making it on a copy.
#pragma once

#include "camp/leaf.h"

// Each number that changes, with its meaning, and each evocation that comes or goes.
void add_changes(Pane *pane, const Character *before, const Character *after);

// The same for putting the item on, with what it would replace. It begins with a title.
void explain_wearing(Pane *pane, const Character *character, const Item *item);

// In a line or two for each member.
void add_wearers(Pane *pane, const Party *party, const Item *item);

bool is_stronger_for(const Character *character, const Item *item);
bool is_stronger_for_any(const Party *party, const Item *item);

// A `finish` for the row of an item, which puts an arrow before its value if it is stronger for someone.
void mark_if_stronger(Entry *entry, const Desk *desk);

// Gives the row a word for a value: whether wearing it would be for the better.
void entry_set_verdict(Entry *entry, const Character *character, const Item *item);
