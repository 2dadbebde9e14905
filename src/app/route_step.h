// A move of a route. A route may have millions, and a whole Command is mostly what no move needs.
#pragma once

#include "game/command.h"

#include <stdint.h>

typedef struct {
    uint8_t kind, direction, choice;
    int8_t quarter_turns;
} RouteStep;

static inline RouteStep route_step_of(Command move) {
    return (RouteStep){(uint8_t)move.kind, (uint8_t)move.direction, (uint8_t)MIN(move.choice, UINT8_MAX),
                       (int8_t)move.quarter_turns};
}

static inline Command route_step_command(RouteStep step) {
    return (Command){.kind = step.kind,
                     .direction = step.direction,
                     .choice = step.choice,
                     .quarter_turns = step.quarter_turns};
}
