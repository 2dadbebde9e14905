#include "support/suite.h"

#include <string.h>

void suite_start(int *argc, char ***argv) {
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

const char *scratch_folder(void) {
    g_assert_no_errno(g_mkdir_with_parents(g_get_home_dir(), 0700));
    return g_get_home_dir();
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
