// Walks the party to a cell of its map, by the ordinary commands. It goes by what the party knows and by
// nothing else, so a way that it finds or refuses gives nothing away.
#pragma once

#include "game/game.h"

typedef struct Travel Travel;

// The shortest known way that sets off no link, trap, spinner, plate or goal and enters no darkness, nor the
// cell of a roamer or anything solid that has been seen, unless at its very end. NULL if there is none, if
// the party is there already, or if it is lost.
Travel *travel_plan(const Game *game, Cell destination);
void travel_destroy(Travel *travel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Travel, travel_destroy)

// The next command, by another way if an actor has come into this one. False when the party has arrived, or
// has met something new since the last.
bool travel_next(Travel *travel, const Game *game, Command *command);

bool travel_has_steps_left(const Travel *travel);
