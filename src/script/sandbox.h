// A Lua state that cannot take more than its share of time or memory. Time is counted in steps, not by a
// clock, so a script is stopped at the same point on every machine.
#pragma once

#include "game/verb.h"

#include <lauxlib.h>

enum { BYTES_ALLOCATED_IN_STEP = 64, RUN_MAX_MIB = 8, MAX_STRING_BYTES = 4096, MAX_CALL_DEPTH = 180 };

typedef struct {
    lua_State *lua;
    Game *game;          // that a script is running in
    int steps_left;      // to the run
    int64_t bytes_left;  // that it may yet allocate: freeing gives none back
    bool refused_string; // as too long
    bool is_waiting;     // the error that ended the run was only to leave it for now
} Sandbox;

// The sandbox must stay where it is. Its state has no libraries.
void sandbox_open(Sandbox *sandbox);
Sandbox *sandbox_of(lua_State *lua);

// Limits what is done on that thread from now on, and memory on any.
void sandbox_limit(Sandbox *sandbox, lua_State *thread);
void sandbox_lift_limits(Sandbox *sandbox);

// For work that is done in C, where nothing else would count it. Raises an error once the steps are spent.
void sandbox_charge(lua_State *lua, int64_t steps);
