// The billboards whose pictures a world chooses: roofs, props and the monsters of a fight.
#pragma once

#include "view/spot.h"

// These two rise above the walls, so under the sky they must be drawn even for a cell that is out of sight.
void figures_draw_roofs(const SpriteFrame *frame, Cell cell);
void figures_draw_props(const Spot *spot);

void figures_draw_fight(const Spot *spot, const Feature *fight);

// For anything that stands in the cell. `place` is in the lens's space.
vec3s figures_light(const Spot *spot, vec3s place);
void figures_draw_shadow(const Spot *spot, vec3s place, float width, float faded);
