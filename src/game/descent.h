// A run of the endless mode. Each depth is a world of its own, whose goal is the way to the next: the app
// makes that world, and `descent_go_on` takes the party there. See docs/playing.md.
#pragma once

#include "content/dungeon.h"
#include "content/monster.h"

#include <stdint.h>

typedef struct Game Game;

enum { MOST_SCORE = 999999999 };

// All zeroes in any other game.
typedef struct {
    uint64_t seed;
    int depth;
    int score;
    Combat rank; // the easiest combat that any of its battles was fought on
    bool is_over;
} Descent;

void descent_begin(Game *game, uint64_t seed);
void descent_end(Game *game);

// Scores the events of the latest command.
void descent_reckon(Game *game);

// The party has reached the way down, and waits for the next world.
bool descent_is_due(const Game *game);

// At that dungeon's start, one deeper, with the party and all that it owns. Of its keys it keeps only the
// tools, and those only if the new world has a key of that name.
Game *descent_go_on(const Game *old, const Dungeon *dungeon);
