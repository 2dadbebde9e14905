// Every command as a line of text: "forward", "skill mend 3", "attack b". Members are numbered from 1, and
// monsters lettered from a. See docs/commands.md.
#pragma once

#include "game/command.h"

// With no `rules` it takes only moves and `choose`. NULL if the text is a command; or else what is wrong with
// it, for the caller to g_free. A recruit's name points into the text.
char *command_read(const Rules *rules, const char *text, Command *command);

// What `command_read` takes. For the caller to g_free.
char *command_write(const Command *command);

// "1" or "a"
char fighter_letter(FighterId fighter);
