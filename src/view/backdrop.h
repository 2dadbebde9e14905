// What is drawn behind the dungeon, and in front of it.
#pragma once

#include "view/sprites.h"

// The theme's panorama, twice round the eye, where nothing solid has been drawn.
void backdrop_draw_sky(const SpriteFrame *frame);

// Over the whole of the bound target.
void backdrop_draw_veil(const SpriteFrame *frame);
