// The light of the nearest few actors that glow. They move, so it is found afresh for each frame.
#pragma once

#include "view/sprites.h"
#include "view/visible.h"

enum { MOST_GLOWS = 4 };

typedef struct {
    LightPool pools[MOST_GLOWS];
    int count;
} Glows;

void glows_find(Glows *glows, const SpriteFrame *frame, const Visible *visible);

// The cell's own lights, and with them any glow that reaches it.
CellLights glows_light(const Glows *glows, Cell cell, const CellLights *own);
