// The commands of `run`: the game's, and the app's errands (save, load, new-game and the difficulties).
#pragma once

#include "app/launch.h"

#include <cJSON.h>
#include <stdio.h>

// Carries out or refuses each line, and prints the state after it.
void run_lines(Launch *launch, const Options *options, FILE *stream);

// The state that answers a line. A party that has reached the way down is first taken to its next depth.
cJSON *run_answer(Launch *launch, const char *refusal);
