#include "support/suite.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

// G_TEST_OPTION_ISOLATE_DIRS does this job, but it leaks for each test, and so would fail the leak check.
static char *home;
static bool home_is_claimed;

static void empty_folder(const char *path) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        if (!g_file_test(child, G_FILE_TEST_IS_SYMLINK) && g_file_test(child, G_FILE_TEST_IS_DIR))
            empty_folder(child);
        g_remove(child);
    }
}

static void remove_home(void) {
    empty_folder(home);
    g_rmdir(home);
}

void suite_start(int *argc, char ***argv) {
    home = g_dir_make_tmp("cadanam-test-XXXXXX", NULL);
    g_assert_nonnull(home);
    atexit(remove_home);
    g_autofree char *config = g_build_filename(home, ".config", NULL);
    g_setenv("HOME", home, TRUE);
    g_setenv("XDG_CONFIG_HOME", config, TRUE);
    g_unsetenv("XDG_DATA_HOME");
    g_setenv("XDG_RUNTIME_DIR", home, TRUE);
    g_test_init(argc, argv, NULL);
}

static void release_home(G_GNUC_UNUSED void *unused) {
    home_is_claimed = false;
}

const char *scratch_folder(void) {
    g_assert_nonnull(home);
    if (!home_is_claimed) {
        home_is_claimed = true;
        g_test_queue_destroy(release_home, NULL);
        empty_folder(home);
    }
    return home;
}

char *scratch_path(const char *name) {
    return g_canonicalize_filename(name, scratch_folder());
}

void scratch_write(const char *name, const char *text) {
    g_autofree char *path = scratch_path(name);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

char *read_text(const char *path) {
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

void assert_holds(const char *place, const char *text, const char *part, bool expected) {
    if ((text && strstr(text, part)) != expected)
        g_error("%s: \"%s\" should %sbe in: %s", place, part, expected ? "" : "not ", text ? text : "(none)");
}
