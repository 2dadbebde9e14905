// What the player has written and drawn on one map. Its paper runs on past the map's borders, so that it
// cannot tell where they are, and nothing is lost when a map shrinks.
#pragma once

#include "base/cell.h"
#include "game/symbol.h"

#include <glib.h>

enum { NOTE_MAX_CHARACTERS = 80, NOTE_SIZE = 4 * NOTE_MAX_CHARACTERS + 1 };

// All that is written in one cell.
typedef struct {
    Cell cell;
    char note[NOTE_SIZE];          // UTF-8; may be empty
    Symbol icon;                   // may be SYMBOL_NONE
    Symbol sides[DIRECTION_COUNT]; // SYMBOL_WALL, SYMBOL_DOOR or SYMBOL_NONE
} Jotting;

typedef struct Notebook Notebook;

Notebook *notebook_create(void);
void notebook_destroy(Notebook *notebook);

// The cell with nothing written in it.
Jotting jotting_blank(Cell cell);

Jotting notebook_read(const Notebook *notebook, Cell cell);

// Replaces what its cell holds. A side is shared with the cell beyond.
void notebook_write(Notebook *notebook, const Jotting *jotting);

// Those that are not blank, in no order.
int notebook_count(const Notebook *notebook);
const Jotting *notebook_get(const Notebook *notebook, int index);
