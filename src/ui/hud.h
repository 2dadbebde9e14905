// What is always over the view: the place's name, the minimap and the compass.
#pragma once

#include "game/game.h"
#include "ui/canvas.h"
#include "view/camera.h"

void hud_draw(Canvas *canvas, const Game *game, Viewpoint place);
