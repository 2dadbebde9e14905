// What the commands print.
#pragma once

#include "base/diagnostic.h"
#include "game/game.h"

#include <cJSON.h>
#include <stdio.h>

// One line on standard error, safe for a terminal whatever the arguments hold.
void complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

// Complains of the error, and returns the exit status for it.
int complain_of(const GError *error);

void print_diagnostics(const Diagnostics *diagnostics, FILE *stream);

// Those among the latest events, on standard error.
void print_script_errors(const Game *game);

// Prints it on one line, flushed, and frees it.
void print_json(cJSON *json);

// The game's state and its latest events. With an `error` it is the answer to a command that was refused.
// It borrows names from the game, so it is good only until that changes.
cJSON *state_json(const Game *game, const char *error);
void print_state(const Game *game, const char *error);
