// One layer of an atlas as text, which is how a snapshot and a save hold it. Each row of the map is a line,
// with a hexadecimal digit for each cell's marks. "f(20)" is twenty cells of f.
#pragma once

#include "game/atlas.h"

// NULL if no cell has a mark. For the caller to g_free.
char *atlas_text_write(const Atlas *atlas, AtlasLayer layer);

// Where the text stops being a layer of that size, or NULL if it is one.
const char *atlas_text_fault(const char *text, int width, int height);

// Adds the marks of a sound text that has rows of that width. Those that lie off the map are left out.
void atlas_text_read(Atlas *atlas, AtlasLayer layer, const char *text, int width);
