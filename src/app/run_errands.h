// The commands of `run` that are the app's and not the game's: save, load, new-game and the difficulties.
#pragma once

#include "app/launch.h"

#include <cJSON.h>

// False if the line is none of them. Otherwise it is carried out or refused, and its state is printed.
bool run_errand(Launch *launch, const Options *options, const char *line);

// The state that answers a line. A party that has reached the way down is first taken to its next depth.
cJSON *run_answer(Launch *launch, const char *refusal);
