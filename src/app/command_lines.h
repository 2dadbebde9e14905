// Reads the commands of `run`, one to a line, from standard input or a route's file.
#pragma once

#include "game/command.h"

#include <glib.h>
#include <stdio.h>

enum { LONGEST_COMMAND_LINE = 4096 };

// Start with all zeroes but the stream. The other fields describe the latest line.
typedef struct {
    FILE *stream;
    int number;
    char bytes[LONGEST_COMMAND_LINE + 2];
    const char *text; // without a byte order mark or the line's end
    bool is_cut;      // it is too long. The rest is dropped by the next read, so it cannot fill the memory
} CommandLines;

// False at the end of the stream.
bool command_lines_next(CommandLines *lines);

// NULL if the line is a command. Otherwise a sentence that says why not, which the caller frees.
// With no `rules` it takes only moves and `choose`.
char *command_lines_parse(const CommandLines *lines, const Rules *rules, Command *command);
