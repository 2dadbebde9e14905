// The banner that crosses the screen when a member evokes.
#pragma once

#include "base/comfort.h"
#include "game/character.h"
#include "ui/canvas.h"

// `t` runs from 0 to 1.
void cut_in_draw(Canvas *canvas, const Character *member, const Ability *evocation, float t, Comfort comfort);
