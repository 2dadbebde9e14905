#include "script/interpreter.h"

#include "script/library.h"
#include "script/lint.h"

// Lua begins its messages with this name and a line, neither of which is the file's.
#define CHUNK_NAME "script"

// Each script's function is kept in the registry, under the address of its Feature.
typedef struct {
    Interpreter hooks;
    Sandbox sandbox;
    GMutex lock;     // the prover rehearses routes on a thread of its own
    int environment; // in the registry
} LuaInterpreter;

// Takes off a leading "script:12: ", and sets `line` from it.
static const char *without_place(const char *message, int *line) {
    if (!g_str_has_prefix(message, CHUNK_NAME ":"))
        return message;
    char *rest = NULL;
    gint64 number = g_ascii_strtoll(message + strlen(CHUNK_NAME ":"), &rest, 10);
    *line = (int)CLAMP(number, 1, G_MAXINT);
    return rest + strspn(rest, ": ");
}

static char *describe_memory_fault(const Sandbox *sandbox) {
    return sandbox->refused_string
               ? g_strdup_printf("a string is over the limit of %d bytes", MAX_STRING_BYTES)
               : g_strdup_printf("the script used over %d MiB of memory", RUN_MAX_MIB);
}

// A thread that has failed keeps its calls.
static int line_reached(lua_State *thread) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(thread, level, &frame); level++)
        if (lua_getinfo(thread, "l", &frame) && frame.currentline > 0)
            return frame.currentline;
    return 1;
}

static void describe_failure(const Sandbox *sandbox, lua_State *thread, int status, RunResult *result) {
    result->line = line_reached(thread);
    if (status == LUA_ERRMEM)
        result->fault = describe_memory_fault(sandbox);
    else if (lua_type(thread, -1) == LUA_TSTRING)
        result->fault = g_strdup(without_place(lua_tostring(thread, -1), &result->line));
    else
        result->fault = g_strdup("the script raised an error with no words");
}

// Outside the run itself memory has no limit, so nothing there can raise an error.
static RunResult run(Interpreter *hooks, Game *game, const Feature *script) {
    LuaInterpreter *interpreter = (LuaInterpreter *)hooks;
    Sandbox *sandbox = &interpreter->sandbox;
    g_mutex_lock(&interpreter->lock);
    lua_State *thread = lua_newthread(sandbox->lua);
    lua_rawgetp(thread, LUA_REGISTRYINDEX, script);
    // An earlier run may have assigned to _ENV.
    lua_rawgeti(thread, LUA_REGISTRYINDEX, interpreter->environment);
    lua_setupvalue(thread, -2, 1);
    sandbox->game = game;
    sandbox_limit(sandbox, thread);
    int count = 0, status = lua_resume(thread, NULL, 0, &count);
    RunResult result = {.steps = RUN_MAX_STEPS - sandbox->steps_left};
    if (status != LUA_OK && !sandbox->is_waiting)
        describe_failure(sandbox, thread, status, &result);
    result.steps += (int)(((RUN_MAX_MIB << 20) - sandbox->bytes_left) / BYTES_ALLOCATED_IN_STEP);
    sandbox_lift_limits(sandbox);
    lua_pop(sandbox->lua, 1);
    g_mutex_unlock(&interpreter->lock);
    return result;
}

typedef struct {
    const char *next;
} Reading;

// A byte at a time, so that it is known where the compiler stopped.
static const char *read_byte(G_GNUC_UNUSED lua_State *lua, void *data, size_t *size) {
    Reading *reading = data;
    *size = *reading->next != '\0';
    reading->next += *size;
    return reading->next - *size;
}

// The token that the message ends by quoting, or else the start of the line.
static const char *find_culprit(const Script *script, const char *message, int line, const char *stop) {
    const char *start = script_line(script, line), *near = g_strrstr(message, " near '");
    if (!near || start > stop)
        return start;
    near += strlen(" near '");
    g_autofree char *token = g_strndup(near, strlen(near) - (*near != '\0'));
    const char *found = g_strrstr_len(start, stop - start, token);
    return found ? found : start;
}

// Lua's messages may name a second line, as in "(to close 'if' at line 2)".
static char *with_true_line(const Script *script, const char *message) {
    const char *mention = strstr(message, " at line ");
    if (!mention)
        return g_strdup(message);
    mention += strlen(" at line ");
    char *rest = NULL;
    int line = (int)g_ascii_strtoll(mention, &rest, 10);
    return g_strdup_printf("%.*s%d%s", (int)(mention - message), message,
                           script_place(script, script_line(script, line)).line, rest);
}

// For the habits of other languages.
static const char *advice_at(const char *culprit) {
    static const struct {
        const char *typed, *advice;
    } habits[] = {{"!=", "; write ~= for !="},
                  {"!", "; write not for !"},
                  {"&", "; write and for &&"},
                  {"|", "; write or for ||"},
                  {"+=", "; write x = x + 1 for x += 1"},
                  {"-=", "; write x = x - 1 for x -= 1"},
                  {"//", "; a comment begins with --"}};
    for (size_t i = 0; i < G_N_ELEMENTS(habits); i++)
        if (g_str_has_prefix(culprit, habits[i].typed))
            return habits[i].advice;
    return "";
}

static void report_syntax(const Script *script, const char *message, const char *stop,
                          Diagnostics *diagnostics) {
    int line = 1;
    message = without_place(message, &line);
    g_autofree char *reason = with_true_line(script, message);
    const char *culprit = find_culprit(script, message, line, stop);
    g_autofree char *fault = g_strdup_printf("this is not Lua: %.200s%s", reason, advice_at(culprit));
    script_report(script, culprit, diagnostics, fault);
}

static bool compile(Sandbox *sandbox, const Feature *script, Diagnostics *diagnostics) {
    Reading reading = {script->script->source};
    int status = lua_load(sandbox->lua, read_byte, &reading, "=" CHUNK_NAME, "t");
    if (status == LUA_ERRMEM) {
        g_autofree char *fault = describe_memory_fault(sandbox);
        script_report(script->script, reading.next - 1, diagnostics, fault);
    } else if (status != LUA_OK) {
        report_syntax(script->script, lua_tostring(sandbox->lua, -1), reading.next, diagnostics);
    }
    sandbox_lift_limits(sandbox);
    lua_rawsetp(sandbox->lua, LUA_REGISTRYINDEX, script);
    return status == LUA_OK;
}

static void destroy(void *interpreter) {
    lua_close(((LuaInterpreter *)interpreter)->sandbox.lua);
    g_mutex_clear(&((LuaInterpreter *)interpreter)->lock);
    g_free(interpreter);
}

void scripts_compile(World *world, bool is_whole, Diagnostics *diagnostics) {
    LuaInterpreter *interpreter = g_new0(LuaInterpreter, 1);
    interpreter->hooks.run = run;
    g_mutex_init(&interpreter->lock);
    sandbox_open(&interpreter->sandbox);
    library_push_environment(interpreter->sandbox.lua);
    interpreter->environment = luaL_ref(interpreter->sandbox.lua, LUA_REGISTRYINDEX);
    for (guint i = 0; i < world->scripts->len; i++) {
        const Feature *script = g_ptr_array_index(world->scripts, i);
        if (compile(&interpreter->sandbox, script, diagnostics))
            lint_script(is_whole ? world : NULL, script, diagnostics);
    }
    world->interpreter = &interpreter->hooks;
    world->destroy_interpreter = destroy;
}
