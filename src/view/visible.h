// The cells to draw in one frame.
#pragma once

#include "view/dimensions.h"
#include "view/lens.h"

enum { VISIBLE_ACROSS = 2 * VIEW_RANGE + 1 };

typedef struct {
    Cell cells[VISIBLE_ACROSS * VISIBLE_ACROSS]; // nearest first
    int count;
} Visible;

// For an unculled scene it is every cell in range: the same picture, slowly.
void visible_find(Visible *visible, const Scene *scene, const Lens *lens);

// Every cell in range. Those that visible_find gives are among them, in the same order.
void visible_find_all(Visible *visible, const Map *map, const Lens *lens);
