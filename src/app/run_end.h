// The end of the player's run of the endless mode: its score is recorded, and its saves are deleted.
// A score that cannot be written is told of on screen.
#pragma once

#include "save/scores.h"
#include "ui/interface.h"

typedef struct {
    Score score;
    int place; // as `scores_record` gives it
} RunEnd;

// A run that has scored nothing is not recorded.
RunEnd run_end(Shelf *shelf, const Snapshot *snapshot, Interface *interface);

// The same for the run that is saved on the shelf, if there is one.
void run_end_saved(Shelf *shelf, Interface *interface);
