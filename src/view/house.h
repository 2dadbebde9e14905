// What stands out from the front of a house: its step, its eaves, its sign and its lamp.
#pragma once

#include "view/mason.h"
#include "view/spot.h"

void house_add_mesh(Mason *mason, Direction side);
void house_draw_sprites(const Spot *spot, const Feature *house);
