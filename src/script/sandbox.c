#include "script/sandbox.h"

#include <stdlib.h>

enum { STEPS_BETWEEN_CHECKS = 50, STRING_HEADER_BYTES = 32, SHORT_STRING_BYTES = 80 };

// A short string may be left over from an earlier run, so counting those would make this one depend on that.
static bool may_allocate(Sandbox *sandbox, size_t size, bool is_string) {
    if (is_string && size <= SHORT_STRING_BYTES)
        return true;
    sandbox->refused_string |= is_string && size > MAX_STRING_BYTES + STRING_HEADER_BYTES;
    if ((is_string && sandbox->refused_string) || size > (uint64_t)sandbox->bytes_left)
        return false;
    sandbox->bytes_left -= (int64_t)size;
    return true;
}

// For a new block, `old_size` is the type of what it is to hold.
static void *allocate(void *sandbox, void *block, size_t old_size, size_t size) {
    if (size == 0) {
        free(block);
        return NULL;
    }
    bool grows = !block || size > old_size;
    return !grows || may_allocate(sandbox, size, !block && old_size == LUA_TSTRING) ? realloc(block, size)
                                                                                    : NULL;
}

// Outside a run only a true lack of memory raises an error, and Lua would then abort without a word.
static int give_up(G_GNUC_UNUSED lua_State *lua) {
    g_error("Lua is out of memory");
    return 0;
}

void sandbox_open(Sandbox *sandbox) {
    sandbox_lift_limits(sandbox);
    sandbox->lua = lua_newstate(allocate, sandbox);
    if (!sandbox->lua)
        give_up(NULL);
    lua_atpanic(sandbox->lua, give_up);
}

Sandbox *sandbox_of(lua_State *lua) {
    void *sandbox = NULL;
    lua_getallocf(lua, &sandbox);
    return sandbox;
}

// luaL_error would name the line of the caller, which in a hook is not the line that was reached.
static void stop(lua_State *lua, const char *format, int limit) {
    lua_pushfstring(lua, format, limit);
    lua_error(lua);
}

void sandbox_charge(lua_State *lua, int64_t steps) {
    Sandbox *sandbox = sandbox_of(lua);
    sandbox->steps_left -= (int)CLAMP(steps, 0, sandbox->steps_left);
    if (sandbox->steps_left == 0)
        stop(lua, "the script ran for over %d steps: does it loop for ever?", RUN_MAX_STEPS);
}

static void check_limits(lua_State *lua, G_GNUC_UNUSED lua_Debug *event) {
    lua_Debug frame;
    if (lua_getstack(lua, MAX_CALL_DEPTH, &frame))
        stop(lua, "calls are nested over %d deep: does a function call itself for ever?", MAX_CALL_DEPTH);
    sandbox_charge(lua, STEPS_BETWEEN_CHECKS);
}

void sandbox_limit(Sandbox *sandbox, lua_State *thread) {
    sandbox->steps_left = RUN_MAX_STEPS;
    sandbox->bytes_left = RUN_MAX_MIB << 20;
    sandbox->is_waiting = false;
    lua_sethook(thread, check_limits, LUA_MASKCOUNT, STEPS_BETWEEN_CHECKS);
}

void sandbox_lift_limits(Sandbox *sandbox) {
    sandbox->bytes_left = G_MAXINT64;
    sandbox->refused_string = false;
}
