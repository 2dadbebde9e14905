#include "support/process.h"

#include "support/suite.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// A sanitizer would exit with 1, which is also the game's answer to a faulty file.
#define SANITIZER_STATUS 99
#define SANITIZER_OPTIONS "exitcode=" G_STRINGIFY(SANITIZER_STATUS)

static char **environment_for(const Call *call) {
    const char *const changes[][2] = {
        {"DISPLAY", call->display},
        {"WAYLAND_DISPLAY", NULL},
        {"DESTDIR", NULL},
        {"LC_ALL", "C"},
        {"ALSOFT_DRIVERS", call->sound_drivers ? call->sound_drivers : "null"},
        // One driver for the window and for `shot`, whose shaders are compiled once for all the tests.
        {"LIBGL_ALWAYS_SOFTWARE", "1"},
        {"MESA_SHADER_CACHE_DIR", BUILD_FOLDER "/shader-cache"},
        {"ASAN_OPTIONS", call->loads_gl ? SANITIZER_OPTIONS ":detect_leaks=0" : SANITIZER_OPTIONS},
        {"UBSAN_OPTIONS", SANITIZER_OPTIONS ":print_stacktrace=1"},
    };
    char **environment = g_get_environ();
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
        environment = changes[i][1] ? g_environ_setenv(environment, changes[i][0], changes[i][1], TRUE)
                                    : g_environ_unsetenv(environment, changes[i][0]);
    return environment;
}

static void die_with_parent(G_GNUC_UNUSED void *unused) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

// Closes the descriptors. `err` may be -1, for the test's own.
static GPid spawn(const Call *call, int in, int out, int err) {
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    g_ptr_array_add(argv, (void *)(call->program ? call->program : GAME_PROGRAM));
    for (const char *const *argument = call->arguments; argument && *argument; argument++)
        g_ptr_array_add(argv, (void *)*argument);
    g_ptr_array_add(argv, NULL);
    g_auto(GStrv) environment = environment_for(call);
    g_autoptr(GError) error = NULL;
    GPid id = 0;
    g_spawn_async_with_fds(scratch_folder(), (char **)argv->pdata, environment,
                           G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, die_with_parent, NULL, &id, in,
                           out, err, &error);
    g_assert_no_error(error);
    close(in);
    close(out);
    if (err >= 0)
        close(err);
    return id;
}

// As a shell gives it: past 128 for a death by signal.
static int wait_for_status(GPid id) {
    int status = 0;
    g_assert_no_errno(waitpid(id, &status, 0));
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Outcome call_run(const Call *call) {
    g_autofree char *in = scratch_path(".stdin");
    g_autofree char *out = scratch_path(".stdout");
    g_autofree char *err = scratch_path(".stderr");
    scratch_write(in, call->input ? call->input : "");
    int status = wait_for_status(spawn(call, open(in, O_RDONLY), creat(out, 0600), creat(err, 0600)));
    Outcome outcome = {status, read_text(out), read_text(err)};
    if (status >= SANITIZER_STATUS)
        g_error("the program died with status %d: %s", status, outcome.err);
    return outcome;
}

void outcome_clear(Outcome *outcome) {
    g_free(outcome->out);
    g_free(outcome->err);
}

void assert_status_at(const char *place, const Outcome *outcome, int expected) {
    if (outcome->status != expected)
        g_error("%s: exit status %d, not %d:\n%s%s", place, outcome->status, expected, outcome->out,
                outcome->err);
}

Process process_start(const Call *call) {
    int in[2];
    int out[2];
    g_assert_no_errno(pipe(in));
    g_assert_no_errno(pipe(out));
    return (Process){.id = spawn(call, in[0], out[1], -1), .input = in[1], .output = out[0]};
}

void process_write(const Process *process, const char *text) {
    g_assert_cmpint(write(process->input, text, strlen(text)), ==, (int)strlen(text));
}

char *process_read_line(const Process *process) {
    GString *line = g_string_new(NULL);
    for (char byte = 0;; g_string_append_c(line, byte)) {
        if (g_poll(&(GPollFD){.fd = process->output, .events = G_IO_IN}, 1, PATIENCE_SECONDS * 1000) == 0)
            g_error("the program did not answer");
        if (read(process->output, &byte, 1) != 1)
            return g_string_free(line, line->len == 0);
        if (byte == '\n')
            return g_string_free(line, FALSE);
    }
}

int process_finish(Process *process) {
    close(process->input);
    int status = wait_for_status(process->id);
    close(process->output);
    process->id = 0;
    return status;
}

void process_clear(Process *process) {
    if (!process->id)
        return;
    kill(process->id, SIGTERM);
    process_finish(process);
}
