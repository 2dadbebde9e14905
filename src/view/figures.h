// The billboards whose pictures a world chooses: roofs, props and the monsters of a fight.
#pragma once

#include "view/spot.h"

// These two rise above the walls, so under the sky they must be drawn even for a cell that is out of sight.
void figures_draw_roofs(const SpriteFrame *frame, Cell cell);
void figures_draw_props(const Spot *spot);

void figures_draw_fight(const Spot *spot, const Feature *fight);
