#include "grid.h"

#include <glib.h>

Grid *grid_create(int size, Wrap wrap) {
    Grid *grid = g_malloc0(sizeof(Grid) + sizeof(float) * size * size);
    grid->size = size;
    grid->wrap = wrap;
    return grid;
}

static int index_inside(int index, int size, bool wraps) {
    return wraps ? (index % size + size) % size : CLAMP(index, 0, size - 1);
}

float grid_at(const Grid *grid, int x, int y) {
    int size = grid->size;
    return grid->values[index_inside(y, size, grid->wrap.y) * size + index_inside(x, size, grid->wrap.x)];
}

// Swapping rows for columns lets the next call blur the other way.
static Grid *blur_rows_and_transpose(const Grid *grid, int radius) {
    Grid *blurred = grid_create(grid->size, (Wrap){.x = grid->wrap.y, .y = grid->wrap.x});
    for (int y = 0; y < grid->size; y++) {
        double sum = 0;
        for (int x = -radius; x <= radius; x++)
            sum += grid_at(grid, x, y);
        for (int x = 0; x < grid->size; x++) {
            blurred->values[x * grid->size + y] = (float)(sum / (2 * radius + 1));
            sum += (double)grid_at(grid, x + radius + 1, y) - grid_at(grid, x - radius, y);
        }
    }
    return blurred;
}

static Grid *blur_box(const Grid *grid, int radius_x, int radius_y) {
    Grid *transposed = blur_rows_and_transpose(grid, radius_x);
    Grid *blurred = blur_rows_and_transpose(transposed, radius_y);
    g_free(transposed);
    return blurred;
}

Grid *grid_blur(const Grid *grid, int radius_x, int radius_y) {
    Grid *once = blur_box(grid, radius_x, radius_y);
    Grid *twice = blur_box(once, radius_x, radius_y);
    g_free(once);
    return twice;
}
