// Where the party stands in each of the world's quests. It is worked out from the game, so no save holds it.
#pragma once

#include "game/game.h"

typedef struct {
    const Quest *quest;
    const QuestStep *step; // the last that holds
} JournalEntry;

bool journal_step_holds(const Game *game, const QuestStep *step);

// A JournalEntry for each quest that has begun: the main ones under way, then the others, then those that are
// done. Of two alike, the later in the world comes first.
GArray *journal_read(const Game *game);
