// NOLINTNEXTLINE(bugprone-reserved-identifier): POSIX asks for this name.
#define _POSIX_C_SOURCE 200809L

#include "platform/child.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

struct Child {
    GPid id;
    int pipe;
    GString *output;
};

Child *child_start(const char *const *arguments, const char *folder, GError **error) {
    Child child = {0};
    if (!g_spawn_async_with_pipes(folder, (char **)arguments, NULL,
                                  G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                                  &child.id, NULL, &child.pipe, NULL, error))
        return NULL;
    child.output = g_string_new(NULL);
    return g_memdup2(&child, sizeof child);
}

void child_destroy(Child *child) {
    if (!child)
        return;
    kill(child->id, SIGKILL);
    waitpid(child->id, NULL, 0);
    close(child->pipe);
    g_string_free(child->output, TRUE);
    g_free(child);
}

const char *child_output(Child *child) {
    while (g_poll(&(GPollFD){.fd = child->pipe, .events = G_IO_IN}, 1, 0) > 0) {
        char bytes[4096];
        ssize_t count = read(child->pipe, bytes, sizeof bytes);
        if (count <= 0)
            return child->output->str;
        g_string_append_len(child->output, bytes, count);
    }
    return NULL;
}
