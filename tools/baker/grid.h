// A square of numbers, row by row from the top: heights, masks and the like.
#pragma once

#include <stdbool.h>

// Beyond a border that does not wrap, the border's value goes on.
typedef struct {
    bool x, y;
} Wrap;

typedef struct {
    int size;
    Wrap wrap;
    float values[];
} Grid;

// Starts at zero. Release with g_free.
Grid *grid_create(int size, Wrap wrap);

// Takes places outside the square too.
float grid_at(const Grid *grid, int x, int y);

// A new grid, blurred twice by a box of these radii.
Grid *grid_blur(const Grid *grid, int radius_x, int radius_y);
