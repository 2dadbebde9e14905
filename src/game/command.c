#include "game/command.h"

#include <glib.h>

static const struct {
    const char *spelling;
    Command command;
} commands[] = {
    {"forward", {.kind = COMMAND_STEP, .quarter_turns = 0}},
    {"back", {.kind = COMMAND_STEP, .quarter_turns = 2}},
    {"strafe-left", {.kind = COMMAND_STEP, .quarter_turns = -1}},
    {"strafe-right", {.kind = COMMAND_STEP, .quarter_turns = 1}},
    {"turn-left", {.kind = COMMAND_TURN, .quarter_turns = -1}},
    {"turn-right", {.kind = COMMAND_TURN, .quarter_turns = 1}},
    {"turn-around", {.kind = COMMAND_TURN, .quarter_turns = 2}},
    {"use", {.kind = COMMAND_USE}},
    {"strike", {.kind = COMMAND_STRIKE}},
    {"lift", {.kind = COMMAND_LIFT}},
    {"throw", {.kind = COMMAND_THROW}},
    {"wait", {.kind = COMMAND_WAIT}},
    {"north", {.kind = COMMAND_GO, .direction = DIRECTION_NORTH}},
    {"east", {.kind = COMMAND_GO, .direction = DIRECTION_EAST}},
    {"south", {.kind = COMMAND_GO, .direction = DIRECTION_SOUTH}},
    {"west", {.kind = COMMAND_GO, .direction = DIRECTION_WEST}},
    {"face north", {.kind = COMMAND_FACE, .direction = DIRECTION_NORTH}},
    {"face east", {.kind = COMMAND_FACE, .direction = DIRECTION_EAST}},
    {"face south", {.kind = COMMAND_FACE, .direction = DIRECTION_SOUTH}},
    {"face west", {.kind = COMMAND_FACE, .direction = DIRECTION_WEST}},
};

static const char *skip_spaces(const char *text) {
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

static bool spells(const char *text, const char *spelling) {
    for (text = skip_spaces(text); *spelling; spelling++) {
        if (*spelling == ' ' && g_ascii_isspace(*text))
            text = skip_spaces(text);
        else if (g_ascii_tolower(*text++) != *spelling)
            return false;
    }
    return *skip_spaces(text) == '\0';
}

bool command_parse(const char *text, Command *command) {
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (spells(text, commands[i].spelling)) {
            *command = commands[i].command;
            return true;
        }
    }
    return false;
}

const char *command_spelling(int index) {
    return index < (int)G_N_ELEMENTS(commands) ? commands[index].spelling : NULL;
}

static bool moves_alike(Command a, Command b) {
    if (a.kind == COMMAND_STEP || a.kind == COMMAND_TURN)
        return (a.quarter_turns - b.quarter_turns) % DIRECTION_COUNT == 0;
    return (a.kind != COMMAND_FACE && a.kind != COMMAND_GO) || a.direction == b.direction;
}

const char *command_spelling_of(Command move) {
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (commands[i].command.kind == move.kind && moves_alike(commands[i].command, move))
            return commands[i].spelling;
    g_assert_not_reached();
}
