// Where to put a party that an edit has walled in.
#pragma once

#include "content/dungeon.h"

// The nearest cell of that map, or that very one, from which steps lead to a link, a goal or a start. Locks
// and gates count as open.
Cell nearest_way_out(const Dungeon *dungeon, Place place);
