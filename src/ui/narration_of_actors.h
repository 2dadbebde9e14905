// What the player is told of actors. The caller frees all that is returned.
#pragma once

#include "game/game.h"

// "the pot", "the gaol hound", or the placing's own title. `placing` may be NULL.
char *actor_noun(const ActorKind *kind, const Feature *placing);

// NULL if that event needs no words. All of a run of loot is told with its first event.
char *narrate_actor_event(const Game *game, int index);
char *narrate_loot(const Game *game, int index);

// Text with quotation marks of its own describes a thing and quotes it, so it gets no more. `speaker` may be
// NULL.
char *quotation(const char *speaker, const char *text);
