// Where things stand on the battle screen. It needs no canvas, so that clicks can be taken without one.
#pragma once

#include "battle/cast.h"

#define BATTLE_MENU_WIDTH 204.0F
#define BATTLE_TILE_SIDE 48.0F

// Where each that is shown belongs, by FighterId.
void battle_layout_places(const Cast *cast, Rect *places);

// Nothing of the menus comes below this.
float battle_layout_floor(Screen screen);

// A square on its chest, or on its card, where blows land.
Rect battle_layout_body(const Cast *cast, FighterId fighter);

// A monster's name and HP: at its feet, or in the back row over its head.
Rect battle_layout_plate(const Cast *cast, FighterId foe);
Rect battle_layout_health(const Cast *cast, FighterId foe); // the larger it is, the longer
Rect battle_layout_conditions(const Cast *cast, FighterId fighter);

// Who is there, or NOBODY. Fallen monsters do not count.
FighterId battle_layout_fighter_at(const Cast *cast, vec2s point);
