// Draws an open battle menu, with what it explains.
#pragma once

#include "battle/menu.h"

// The sheet, the forecasts on those whom its option would reach, and the band.
void battle_menu_draw(const BattleMenu *menu, Canvas *canvas, const MenuScene *scene, float band_top);

// What is known of the one who is inspected, over all else.
void battle_menu_draw_facts(const BattleMenu *menu, Canvas *canvas, const MenuScene *scene);
