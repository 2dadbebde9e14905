// What the party has seen of the cells around it, north up.
#pragma once

#include "game/game.h"
#include "ui/canvas.h"
#include "view/camera.h"

#define MINIMAP_SIZE 168.0F

// Centred on `place`, which follows the camera and so runs on past a seam.
void minimap_draw(Canvas *canvas, const Game *game, Viewpoint place, float left, float top);
