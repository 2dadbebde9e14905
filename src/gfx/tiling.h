// A picture cut into square tiles, and the few rectangles that cover a choice of them. Needs no GL context.
#pragma once

#include "gfx/rect.h"

#include <glib.h>

// Tiles are counted along their rows from the top left. Those at the picture's borders may be cut short.
typedef struct {
    int width, height; // in pixels
    int columns, rows;
    int top; // of the first row: 0 or less
} Tiling;

// Of tiles. Each end is one past the last.
typedef struct {
    int first_column, end_column, first_row, end_row;
} TileSpan;

// A border between rows falls at `seam`, in pixels from the top.
Tiling tiling_of(int width, int height, int seam);

int tiling_count(const Tiling *tiling);

// The tiles that those pixels touch.
TileSpan tiling_span(const Tiling *tiling, Rect pixels);

// Rects that cover just those tiles whose mark has any of the `wanted` bits, and do not overlap.
GArray *tiling_cover(const Tiling *tiling, const guint8 *marks, unsigned wanted);
