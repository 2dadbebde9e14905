// What the party is likely to be shown next, so that its pictures can be read beforehand. A wrong guess costs
// only time. Needs no GL context.
#pragma once

#include "game/game.h"

// The map that the party has gone to while `shown` is still on screen, or that the nearest link leads to, or
// home from a camp. Failing those it is `shown`.
const Map *foresight_map(const Game *game, const Map *shown);

// Each Surface that a battle, a house or a dialogue would show if it began about here. Some are NULL, or come
// twice.
GPtrArray *foresight_pictures(const Game *game);
