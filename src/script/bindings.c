// A Lua error jumps out of C, so nothing here holds what would need freeing, and the game never calls Lua.
#include "script/library.h"

enum { STEPS_FOR_CALL = 20 };

static Value check_value(lua_State *lua, int index) {
    if (lua_isnil(lua, index))
        return (Value){.kind = IS_NIL};
    if (lua_isboolean(lua, index))
        return value_truth(lua_toboolean(lua, index));
    if (lua_type(lua, index) == LUA_TNUMBER) {
        int is_whole = 0;
        lua_Integer number = lua_tointegerx(lua, index, &is_whole);
        if (!is_whole)
            luaL_error(lua, "%f is not a whole number: divide with //, or use math.floor",
                       lua_tonumber(lua, index));
        return value_number(number);
    }
    if (lua_type(lua, index) != LUA_TSTRING)
        luaL_error(lua, "the game takes whole numbers, strings, booleans and nil, but not a %s",
                   luaL_typename(lua, index));
    size_t length = 0;
    const char *text = lua_tolstring(lua, index, &length);
    if (!g_utf8_validate(text, (gssize)length, NULL))
        luaL_error(lua, "the game takes only text that is valid UTF-8");
    return value_text(text);
}

static void push_value(lua_State *lua, Value value) {
    if (value.kind == IS_TRUTH)
        lua_pushboolean(lua, value.number != 0);
    else if (value.kind == IS_NUMBER)
        lua_pushinteger(lua, value.number);
    else
        lua_pushstring(lua, value.text);
}

static void push_results(lua_State *lua, const VerbCall *call) {
    const char *const *fields = call->verb->fields;
    if (!fields || call->results[0].kind == IS_NIL) {
        push_value(lua, call->results[0]);
        return;
    }
    lua_newtable(lua);
    for (int i = 0; fields[i]; i++) {
        push_value(lua, call->results[i]);
        lua_setfield(lua, -2, fields[i]);
    }
}

static int call_verb(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    sandbox_charge(lua, STEPS_FOR_CALL);
    VerbCall call = {
        .game = sandbox->game, .verb = lua_touserdata(lua, lua_upvalueindex(1)), .count = lua_gettop(lua)};
    for (int i = 0; i < MIN(call.count, VERB_MAX_VALUES); i++)
        call.arguments[i] = check_value(lua, i + 1);
    VerbOutcome outcome = verb_call(&call);
    sandbox->is_waiting = outcome == VERB_WAITS;
    if (outcome != VERB_DONE)
        return luaL_error(lua, "%s", call.fault);
    push_results(lua, &call);
    return 1;
}

static int use_variable(lua_State *lua) {
    lua_remove(lua, 1);
    return call_verb(lua);
}

static void set_verb(lua_State *lua, const char *name, const Verb *verb, lua_CFunction function) {
    lua_pushlightuserdata(lua, (void *)verb);
    lua_pushcclosure(lua, function, 1);
    lua_setfield(lua, -2, name);
}

void library_add_verbs(lua_State *lua) {
    for (int i = 0; verb_at(i); i++)
        set_verb(lua, verb_at(i)->name, verb_at(i), call_verb);
    lua_newuserdatauv(lua, 0, 0);
    lua_newtable(lua);
    set_verb(lua, "__index", &variable_reader, use_variable);
    set_verb(lua, "__newindex", &variable_writer, use_variable);
    lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, "vars");
}
