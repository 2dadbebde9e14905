// Lua's own functions ignore the count of steps, and some give results that differ from run to run.
#include "script/library.h"

enum { MOST_UNPACKED = 250, BYTES_IN_STEP = 16, ITEMS_IN_STEP = 16 };

static int call_original(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static bool is_plain(lua_State *lua, int index) {
    int type = lua_type(lua, index);
    return type == LUA_TNIL || type == LUA_TBOOLEAN || type == LUA_TNUMBER || type == LUA_TSTRING;
}

// The original would give an address.
int safe_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    if (is_plain(lua, 1))
        return call_original(lua);
    lua_pushstring(lua, luaL_typename(lua, 1));
    return 1;
}

// The originals go by the player's locale: in a Turkish one, "i" has no capital.
static int change_case(lua_State *lua, gchar (*change)(gchar)) {
    size_t length = 0;
    const char *text = luaL_checklstring(lua, 1, &length);
    luaL_Buffer buffer;
    char *changed = luaL_buffinitsize(lua, &buffer, length);
    for (size_t i = 0; i < length; i++)
        changed[i] = change(text[i]);
    luaL_pushresultsize(&buffer, length);
    return 1;
}

int safe_lower(lua_State *lua) {
    return change_case(lua, g_ascii_tolower);
}

int safe_upper(lua_State *lua) {
    return change_case(lua, g_ascii_toupper);
}

int guard_text(lua_State *lua) {
    sandbox_charge(lua, (int64_t)lua_rawlen(lua, 1) / BYTES_IN_STEP);
    return call_original(lua);
}

int guard_format(lua_State *lua) {
    for (const char *text = luaL_checkstring(lua, 1); (text = strchr(text, '%')); text += *text != '\0') {
        text += 1 + strspn(text + 1, "-+ #.0123456789");
        luaL_argcheck(lua, *text != 'p', 1, "%p is not available");
    }
    luaL_argcheck(lua, strlen(lua_tostring(lua, 1)) == lua_rawlen(lua, 1), 1, "it holds a zero byte");
    for (int i = 2; i <= lua_gettop(lua); i++)
        luaL_argexpected(lua, is_plain(lua, i), i, "string or number");
    return guard_text(lua);
}

int guard_rep(lua_State *lua) {
    lua_Integer count = luaL_checkinteger(lua, 2);
    if (count > MAX_STRING_BYTES)
        return luaL_error(lua, "a string cannot be repeated over %d times", MAX_STRING_BYTES);
    sandbox_charge(lua, count / BYTES_IN_STEP);
    return call_original(lua);
}

// A table with a few far-flung keys can claim any length at all.
int guard_list(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    sandbox_charge(lua, luaL_len(lua, 1) / ITEMS_IN_STEP);
    return call_original(lua);
}

// It may be given a range that lies apart from the list.
int guard_concat(lua_State *lua) {
    lua_Integer first = luaL_optinteger(lua, 3, 1), last = luaL_optinteger(lua, 4, first);
    sandbox_charge(lua,
                   last > first ? (int64_t)(((lua_Unsigned)last - (lua_Unsigned)first) / ITEMS_IN_STEP) : 0);
    return guard_list(lua);
}

int guard_unpack(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Integer first = luaL_optinteger(lua, 2, 1), last = luaL_optinteger(lua, 3, luaL_len(lua, 1));
    if (last > first && (lua_Unsigned)last - (lua_Unsigned)first >= MOST_UNPACKED)
        return luaL_error(lua, "over %d values cannot be unpacked", MOST_UNPACKED);
    return call_original(lua);
}

// Calls the function at `order` with the two values on top of the stack, the topmost second.
static bool comes_before(lua_State *lua, int order) {
    sandbox_charge(lua, 1);
    if (lua_isnil(lua, order))
        return lua_compare(lua, -2, -1, LUA_OPLT);
    lua_pushvalue(lua, order);
    lua_pushvalue(lua, -3);
    lua_pushvalue(lua, -3);
    lua_call(lua, 2, 1);
    bool is_before = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return is_before;
}

// By insertion, which keeps equals in their order. The original picks its pivots by the clock.
int safe_sort(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    for (lua_Integer length = luaL_len(lua, 1), i = 2; i <= length; i++) {
        lua_Integer place = i;
        lua_geti(lua, 1, i);
        for (; place > 1; place--) {
            lua_geti(lua, 1, place - 1);
            if (!comes_before(lua, 2))
                break;
            lua_seti(lua, 1, place);
        }
        lua_settop(lua, 3);
        lua_seti(lua, 1, place);
    }
    return 0;
}

typedef struct {
    int type;
    lua_Number number;
    lua_Integer integer;
    lua_State *lua; // with the list of keys second on its stack
    int index;      // in that list
} Key;

// A string's bytes may be read only while it is on the stack.
static int compare_bytes(const Key *a, const Key *b) {
    lua_State *lua = a->lua;
    lua_rawgeti(lua, 2, a->index);
    lua_rawgeti(lua, 2, b->index);
    int order = memcmp(lua_tostring(lua, -2), lua_tostring(lua, -1), (size_t)MIN(a->integer, b->integer));
    lua_pop(lua, 2);
    return order;
}

static int compare_keys(const void *first, const void *second) {
    const Key *a = first, *b = second;
    if (a->type != b->type)
        return a->type - b->type;
    int order =
        a->type == LUA_TSTRING ? compare_bytes(a, b) : (a->number > b->number) - (a->number < b->number);
    return order ? order : (a->integer > b->integer) - (a->integer < b->integer);
}

static Key key_on_top(lua_State *lua, int index) {
    Key key = {.type = lua_type(lua, -1), .number = lua_tonumber(lua, -1), .lua = lua, .index = index};
    key.integer = key.type == LUA_TNUMBER   ? lua_tointeger(lua, -1)
                  : key.type == LUA_TSTRING ? (lua_Integer)lua_rawlen(lua, -1)
                                            : lua_toboolean(lua, -1);
    return key;
}

// Its upvalues are the table, a list of its keys, their Keys in order, and how many have been given.
static int next_in_order(lua_State *lua) {
    const Key *keys = lua_touserdata(lua, lua_upvalueindex(3));
    lua_Integer count = (lua_Integer)(lua_rawlen(lua, lua_upvalueindex(3)) / sizeof(Key));
    for (lua_Integer given = lua_tointeger(lua, lua_upvalueindex(4)); given < count; lua_pop(lua, 2)) {
        lua_geti(lua, lua_upvalueindex(2), keys[given++].index);
        lua_pushinteger(lua, given);
        lua_replace(lua, lua_upvalueindex(4));
        lua_pushvalue(lua, -1);
        if (lua_gettable(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
    }
    return 0;
}

int safe_pairs(lua_State *lua) {
    enum { STEPS_FOR_KEY = 4 };
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        lua_pop(lua, 1);
        luaL_argcheck(lua, is_plain(lua, -1), 1, "its keys must be numbers, strings or booleans");
        lua_pushvalue(lua, -1);
        lua_seti(lua, 2, ++count);
    }
    sandbox_charge(lua, (int64_t)count * STEPS_FOR_KEY);
    Key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof(Key), 0);
    for (int i = 0; i < count; i++) {
        lua_geti(lua, 2, i + 1);
        keys[i] = key_on_top(lua, i + 1);
        lua_pop(lua, 1);
    }
    qsort(keys, (size_t)count, sizeof(Key), compare_keys);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_in_order, 4);
    return 1;
}
