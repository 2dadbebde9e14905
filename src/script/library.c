#include "script/library.h"

#include "base/text.h"

#include <lualib.h>

typedef struct {
    const char *name;
    lua_CFunction wrapper; // NULL for what is safe as it is
} Allowance;

static const Allowance basics[] = {{"assert", NULL},
                                   {"error", NULL},
                                   {"ipairs", NULL},
                                   {"pairs", safe_pairs},
                                   {"select", NULL},
                                   {"tonumber", guard_text},
                                   {"tostring", safe_tostring},
                                   {"type", NULL},
                                   {0}};
static const Allowance strings[] = {{"byte", guard_text},     {"char", NULL},
                                    {"format", guard_format}, {"len", NULL},
                                    {"lower", safe_lower},    {"rep", guard_rep},
                                    {"reverse", NULL},        {"sub", NULL},
                                    {"upper", safe_upper},    {0}};
static const Allowance tables[] = {{"concat", guard_concat}, {"insert", guard_list},   {"remove", guard_list},
                                   {"sort", safe_sort},      {"unpack", guard_unpack}, {0}};
static const Allowance maths[] = {{"abs", NULL}, {"ceil", NULL}, {"floor", NULL}, {"huge", NULL},
                                  {"max", NULL}, {"min", NULL},  {"sqrt", NULL},  {0}};

static const struct {
    const char *name;
    lua_CFunction open;
    const Allowance *allowed;
} libraries[] = {
    {"string", luaopen_string, strings}, {"table", luaopen_table, tables}, {"math", luaopen_math, maths}};

static void add_names(GPtrArray *names, const Allowance *allowed) {
    for (; allowed->name; allowed++)
        g_ptr_array_add(names, (void *)allowed->name);
}

// Empty for what is no library.
static GPtrArray *list_names(const char *library) {
    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++) {
        if (!library)
            g_ptr_array_add(names, (void *)libraries[i].name);
        else if (g_str_equal(library, libraries[i].name))
            add_names(names, libraries[i].allowed);
    }
    if (!library) {
        add_names(names, basics);
        g_ptr_array_add(names, (void *)"vars");
        for (int i = 0; verb_at(i); i++)
            g_ptr_array_add(names, (void *)verb_at(i)->name);
    }
    g_ptr_array_add(names, NULL);
    return names;
}

static const char *why_withheld(const char *name) {
    if (g_strv_contains(NAMES("io", "os", "package", "require", "dofile", "loadfile", "load"), name))
        return "scripts cannot reach files, the system or other code";
    if (g_strv_contains(NAMES("pcall", "xpcall", "coroutine", "debug", "collectgarbage", "setmetatable",
                              "getmetatable", "rawset", "rawget", "rawequal", "rawlen", "next", "_G", "utf8"),
                        name))
        return "scripts have only a part of Lua's library";
    return g_str_equal(name, "print")    ? "use tell or say"
           : g_str_equal(name, "random") ? "use roll or chance"
                                         : NULL;
}

char *library_name_fault(const char *library, const char *name) {
    // Nearly every name in a script is one of these, or a variable's, so they are not worth listing the rest
    // for.
    if (library ? g_str_equal(library, "vars") : g_str_equal(name, "vars") || verb_find(name))
        return NULL;
    g_autoptr(GPtrArray) list = list_names(library);
    const char *const *names = (const char *const *)list->pdata;
    if (!names[0] || g_strv_contains(names, name))
        return NULL;
    g_autofree char *brief = text_brief(name);
    g_autofree char *whole = library ? g_strconcat(library, ".", brief, NULL) : g_strdup(brief);
    if (why_withheld(name))
        return g_strdup_printf("%s is not available: %s", whole, why_withheld(name));
    if (text_nearest(name, names))
        return g_strdup_printf("%s is not defined: did you mean %s?", whole, text_nearest(name, names));
    g_autofree char *members = text_alternatives(names);
    return library
               ? g_strdup_printf("%s is not available: use %s", whole, members)
               : g_strdup_printf(
                     "%s is not defined: declare it with local, or put it in quotes if it is a name", whole);
}

char *library_assignment_fault(const char *name) {
    g_autofree char *brief = text_brief(name);
    return g_strdup_printf(
        "%s is not declared: put local before it, or use vars.%s to keep a value between runs", brief, brief);
}

// The message is moved to the C stack, as an error would leak it.
static int raise_fault(lua_State *lua, char *fault) {
    char message[FAULT_SIZE];
    g_strlcpy(message, fault ? fault : "that is not defined", sizeof message);
    g_free(fault);
    return luaL_error(lua, "%s", message);
}

static int refuse_reading(lua_State *lua) {
    return raise_fault(lua,
                       library_name_fault(lua_tostring(lua, lua_upvalueindex(1)), luaL_checkstring(lua, 2)));
}

static int refuse_writing(lua_State *lua) {
    if (lua_isstring(lua, lua_upvalueindex(1)))
        return luaL_error(lua, "%s cannot be changed", lua_tostring(lua, lua_upvalueindex(1)));
    return raise_fault(lua, library_assignment_fault(luaL_checkstring(lua, 2)));
}

static void set_refusal(lua_State *lua, const char *event, lua_CFunction refuse, const char *library) {
    lua_pushstring(lua, library);
    lua_pushcclosure(lua, refuse, 1);
    lua_setfield(lua, -2, event);
}

// Replaces the table on top of the stack with a userdata through which it can only be read.
static void seal(lua_State *lua, const char *library) {
    lua_newtable(lua);
    set_refusal(lua, "__index", refuse_reading, library);
    lua_setmetatable(lua, -2);
    lua_newuserdatauv(lua, 0, 0);
    lua_newtable(lua);
    lua_rotate(lua, -3, -1);
    lua_setfield(lua, -2, "__index");
    set_refusal(lua, "__newindex", refuse_writing, library);
    lua_setmetatable(lua, -2);
}

static void push_allowed(lua_State *lua, lua_CFunction open, const Allowance *allowed) {
    lua_newtable(lua);
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    for (; allowed->name; allowed++) {
        lua_getfield(lua, -1, allowed->name);
        if (allowed->wrapper)
            lua_pushcclosure(lua, allowed->wrapper, 1);
        lua_setfield(lua, -3, allowed->name);
    }
    lua_pop(lua, 1);
}

// Or else ("").dump would still reach the whole library.
static void confine_string_methods(lua_State *lua) {
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_getfield(lua, -3, "string");
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
}

void library_push_environment(lua_State *lua) {
    push_allowed(lua, luaopen_base, basics);
    for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++) {
        push_allowed(lua, libraries[i].open, libraries[i].allowed);
        seal(lua, libraries[i].name);
        lua_setfield(lua, -2, libraries[i].name);
    }
    confine_string_methods(lua);
    library_add_verbs(lua);
    seal(lua, NULL);
}
