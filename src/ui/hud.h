// What is always over the view: the place's name, the minimap, the compass, the keys that are held, the gold
// and the danger.
#pragma once

#include "base/automap.h"
#include "game/game.h"
#include "ui/canvas.h"
#include "view/camera.h"

// The list of keys is cut short so as to end above `foot`.
void hud_draw(Canvas *canvas, const Game *game, Viewpoint place, Automap minimap, float foot);

// The minimap with the compass, or the compass alone.
Rect hud_bearings_place(Screen screen, Automap minimap);

// What `use` would do now to a lever, stairs or a house, or NULL if the party can tell of nothing.
char *hud_prompt(const Game *game);

// Whether that is for stairs that the party stands on, but does not face.
bool hud_prompt_is_out_of_view(const Game *game);
