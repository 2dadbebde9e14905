#include "gfx/tiling.h"

#include <math.h>

enum { SIDE = 64 };

static int tiles_in(int pixels) {
    return (pixels + SIDE - 1) / SIDE;
}

Tiling tiling_of(int width, int height, int seam) {
    int top = seam - tiles_in(seam) * SIDE;
    return (Tiling){width, height, tiles_in(width), tiles_in(height - top), top};
}

int tiling_count(const Tiling *tiling) {
    return tiling->columns * tiling->rows;
}

static int within(float tile, int count) {
    return tile > 0 ? (int)MIN(tile, (float)count) : 0;
}

TileSpan tiling_span(const Tiling *tiling, Rect pixels) {
    float y = pixels.y - (float)tiling->top;
    return (TileSpan){within(pixels.x / SIDE, tiling->columns),
                      within(ceilf((pixels.x + pixels.width) / SIDE), tiling->columns),
                      within(y / SIDE, tiling->rows),
                      within(ceilf((y + pixels.height) / SIDE), tiling->rows)};
}

static Rect pixels_of_run(const Tiling *tiling, int row, int first_column, int end_column) {
    int left = first_column * SIDE, right = MIN(end_column * SIDE, tiling->width);
    int top = MAX(tiling->top + row * SIDE, 0), bottom = MIN(tiling->top + (row + 1) * SIDE, tiling->height);
    return (Rect){left, top, right - left, bottom - top};
}

static void add_or_extend(GArray *rects, Rect run) {
    for (guint i = 0; i < rects->len; i++) {
        Rect *above = &g_array_index(rects, Rect, i);
        if (above->x == run.x && above->width == run.width && above->y + above->height == run.y) {
            above->height += run.height;
            return;
        }
    }
    g_array_append_val(rects, run);
}

GArray *tiling_cover(const Tiling *tiling, const guint8 *marks, unsigned wanted) {
    GArray *rects = g_array_new(false, false, sizeof(Rect));
    for (int row = 0; row < tiling->rows; row++, marks += tiling->columns) {
        for (int column = 0; column < tiling->columns; column++) {
            int first = column;
            while (column < tiling->columns && marks[column] & wanted)
                column++;
            if (column > first)
                add_or_extend(rects, pixels_of_run(tiling, row, first, column));
        }
    }
    return rects;
}
