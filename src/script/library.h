// All that a script can name: a safe part of Lua's own library, the game's verbs, and `vars`. None of it can
// be changed, so no run leaves anything in Lua for the next.
#pragma once

#include "script/sandbox.h"

// Pushes what a script is to have as its _ENV.
void library_push_environment(lua_State *lua);

// NULL if there is such a global, or such a member of that `library`, which may be NULL. Otherwise says what
// to write instead; the caller frees that.
char *library_name_fault(const char *library, const char *name);
char *library_assignment_fault(const char *name);

// The functions of Lua's that have been replaced or guarded. A guard has the original as its upvalue.
int safe_lower(lua_State *lua);
int safe_upper(lua_State *lua);
int safe_pairs(lua_State *lua);
int safe_sort(lua_State *lua);
int safe_tostring(lua_State *lua);
int guard_format(lua_State *lua);
int guard_rep(lua_State *lua);
int guard_list(lua_State *lua);
int guard_concat(lua_State *lua);
int guard_unpack(lua_State *lua);
int guard_text(lua_State *lua);

// Sets each of the game's verbs, and `vars`, in the table on top of the stack.
void library_add_verbs(lua_State *lua);
