// NOLINTNEXTLINE(bugprone-reserved-identifier): POSIX asks for this name.
#define _POSIX_C_SOURCE 200809L

#include "platform/system.h"

#include <glib.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

const char *system_program(void) {
    return "/proc/self/exe";
}

char *system_data_folder(void) {
    g_autofree char *program = g_file_read_link(system_program(), NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *installed = g_canonicalize_filename(DATA_FROM_PROGRAM, folder);
    g_autofree char *beside = g_build_filename(folder, "share", NULL);
    g_autofree char *shaders_beside = g_build_filename(beside, "shaders", NULL);
    return g_strdup(g_file_test(shaders_beside, G_FILE_TEST_IS_DIR) ? beside : installed);
}

void system_survive_size_limit(void) {
    signal(SIGXFSZ, SIG_IGN);
}

double system_seconds(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

double system_seconds_since_launch(void) {
    // See proc(5). The fields are counted from the end of the second, a name that may hold spaces.
    enum { START_TICKS_FIELD = 20 };
    g_autofree char *status = NULL;
    struct timespec now;
    if (!g_file_get_contents("/proc/self/stat", &status, NULL, NULL) || clock_gettime(CLOCK_BOOTTIME, &now))
        return 0;
    g_auto(GStrv) fields = g_strsplit(strrchr(status, ')'), " ", -1);
    double launch = g_ascii_strtod(fields[START_TICKS_FIELD], NULL) / (double)sysconf(_SC_CLK_TCK);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9 - launch;
}

double system_peak_memory(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}
