// What the party can be told to do. The window, `run` and the tests all speak in these.
#pragma once

#include "base/direction.h"

typedef enum {
    COMMAND_STEP, // to the side that is `quarter_turns` from ahead, without turning
    COMMAND_TURN, // by `quarter_turns`, clockwise
    COMMAND_FACE, // toward `direction`
    COMMAND_GO,   // face `direction`, then step
    COMMAND_USE,  // pull a lever, take the stairs underfoot, or read a sign
} CommandKind;

typedef struct {
    CommandKind kind;
    int quarter_turns;
    Direction direction;
} Command;

// Takes "forward", "face north" and the like, in any letter case and with any spacing.
bool command_parse(const char *text, Command *command);

// Every command that `command_parse` takes, for help and suggestions. NULL past the last.
const char *command_spelling(int index);
