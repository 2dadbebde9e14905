// One line of a grid, and what can be wrong with it. A cell is two characters: its west edge, then its south.
#pragma once

#include "load/xml_text.h"

// Stands for any character outside the grid's alphabet.
enum { GRID_FOREIGN = '\0' };

typedef struct {
    const char *text;   // trimmed, in the XmlText
    const char *glyphs; // a byte for each character, with a space for a no-break space; no NUL at the end
    int length;         // in characters
    int foreign_count;
} GridRow;

// Where character `column` of the row, from 0, is in the XmlText.
static inline const char *grid_row_character(const GridRow *row, int column) {
    return g_utf8_offset_to_pointer(row->text, column);
}

// Whether this is a wall spelled for the other kind of column.
static inline bool grid_row_is_swapped(const GridRow *row, int column) {
    return row->glyphs[column] == (column % 2 == 0 ? '_' : '|');
}

static inline bool grid_row_is_proper_wall(const GridRow *row, int column) {
    return row->glyphs[column] == (column % 2 == 0 ? '|' : '_');
}

// Whether it is more likely a note, a ruler or a tag than a row with slips in it.
bool grid_row_is_prose(const GridRow *row);

// Whether it could be a north border, and whether it could hardly be anything else.
bool grid_row_may_be_border(const GridRow *row);
bool grid_row_is_plainly_border(const GridRow *row);

void grid_row_report_prose(XmlText *text, const GridRow *row);

// Reports foreign characters and a length other than `2 * width`. True if there was neither.
// With no `glyph_advice`, the advice is on walls.
bool grid_row_check(XmlText *text, const GridRow *row, int width, const char *glyph_advice);
