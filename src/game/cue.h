// What sets scripts off. Each of these queues those that are ready, and the first two say if there were any.
#pragma once

#include "game/game.h"

// The scripts of that side of the cell, and those of the cell that have no side. `other` is as in a Cue.
bool cue_cell(Game *game, Trigger on, Pose pose, const char *other);
bool cue_actor(Game *game, Trigger on, const Actor *actor, const char *other);

// The party is about to step through that side of its cell; and it has come to rest in a cell.
void cue_crossing(Game *game, Direction side);
void cue_arrival(Game *game);

// Time passes.
void cue_tick(Game *game);

// The first script of the party's cell that `use` would set off; or NULL.
const Script *cue_awaiting_use(const Game *game);

// Whether `use` would set off one of that actor's.
bool cue_awaits_use_of(const Game *game, const Actor *actor);

// Whether any but a tick is queued.
bool cue_is_pending(const Game *game);

// Counts a run of it, and starts its cooldown. False if it is no longer ready.
bool cue_spend(Game *game, const Cue *cue);
