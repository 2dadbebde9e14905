// What the party could do to the actors at hand. The rules and the screen's prompts both ask here.
#pragma once

#include "game/game.h"

// Each is NULL if there is none. They look in the party's cell and then in the one ahead.
const Actor *hands_usable(const Game *game);
const Actor *hands_liftable(const Game *game);

// What a strike would land on: a roamer, or else the first that it would break, or else anything ahead.
const Actor *hands_strikable(const Game *game);

// What it carries, or else the farthest-flying tool whose key it holds; or NULL.
const ActorKind *hands_throwable(const Game *game);

// The tool that the key stands for, or NULL.
const ActorKind *hands_tool_of(const Game *game, int key);

// For the rules. True if there was an actor to use or to lift.
bool hands_use(Game *game);
