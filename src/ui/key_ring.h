// The keys and tools that the HUD lists under the compass.
#pragma once

#include "game/game.h"
#include "ui/canvas.h"

// The flags that are worth listing, as ints, those of later maps first. That leaves out story flags, and a
// key whose every lock the party has been through.
GArray *key_ring_of(const Game *game);

// It keeps above `foot`.
void key_ring_draw(Canvas *canvas, const Game *game, float right, float top, float foot);
