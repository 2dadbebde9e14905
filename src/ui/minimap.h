// What the party has found in the cells around it, north up.
#pragma once

#include "game/chart.h"
#include "ui/canvas.h"
#include "view/camera.h"

#define MINIMAP_SIZE 168.0F

// Centred on `place`, which follows the camera and so runs on past a seam. Blank while the party is lost.
void minimap_draw(Canvas *canvas, const Game *game, Automap detail, Viewpoint place, vec2s corner);
