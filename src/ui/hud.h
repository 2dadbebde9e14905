// What is always over the view: the place's name, the minimap, the compass, the keys that are held, the gold
// and the danger.
#pragma once

#include "base/automap.h"
#include "game/game.h"
#include "ui/canvas.h"
#include "view/camera.h"

void hud_draw(Canvas *canvas, const Game *game, Viewpoint place, Automap minimap);

// What `use` would do now to a lever, stairs or a house, or NULL if the party can tell of nothing.
const char *hud_prompt(const Game *game);
