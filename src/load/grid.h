// A block of text read as rows of cells, two characters to a cell. What the characters mean is the caller's.
#pragma once

#include "load/grid_row.h"

typedef struct {
    const char *alphabet;     // the ASCII characters allowed, besides spaces
    const char *glyph_advice; // what to type in place of any other; NULL for walls
    int width, height;        // in cells; 0 takes it from the rows
    bool is_overlay;          // the size is that of the walls, and not the modder's to restate
} GridSpec;

typedef struct {
    XmlText *text;
    GArray *rows;         // of GridRow, without the lines that are plainly not rows
    GStringChunk *glyphs; // for the rows that could not share the text's bytes
    int width, height;    // in an unsound grid the best guess, or 0 where there is none
    bool has_all_rows;    // the last row is the southernmost
    bool is_sound;        // `height` rows of `2 * width` characters, all in the alphabet
} Grid;

// Reports every fault of shape, size and alphabet. Never returns NULL, so that checking can go on.
Grid *grid_read(const XmlElement *block, const GridSpec *spec);
void grid_destroy(Grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_destroy)

static inline int grid_row_count(const Grid *grid) {
    return (int)grid->rows->len;
}

static inline const GridRow *grid_row(const Grid *grid, int y) {
    return &g_array_index(grid->rows, GridRow, y);
}
