// Runs the scripts that a turn has set off. For this folder only.
#pragma once

#include "game/game.h"

// Goes on with any that was waiting, and then takes the cues in order, for as long as the party is exploring.
void performance_settle(Game *game);

// For a run that was restored in a dialogue, whose script has been edited since. If the script still makes
// the calls in the log and then speaks, its new words are shown. If not, the run is ended and this is false:
// any guess at where to go on might give twice, or take an old answer for a new question.
// A log with no likenesses shows too little, so it must also lead to the words of `open_page`.
bool performance_rehearse(Game *game, const char *open_page);
