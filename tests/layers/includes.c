#include "includes.h"

#include "support/suite.h"

static void read_file(GArray *includes, const char *file, const char *path) {
    g_autofree char *text = read_text(path);
    g_autoptr(GRegex) pattern =
        g_regex_new("^\\s*#\\s*include\\s*([<\"])([^>\"]+)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *opening = g_match_info_fetch(match, 1);
        g_autofree char *names = g_match_info_fetch(match, 2);
        Include include = {g_intern_string(file), g_intern_string(names), *opening == '"'};
        g_array_append_val(includes, include);
    }
}

static void read_tree(GArray *includes, const char *file) {
    g_autofree char *path = g_build_filename(SOURCE_FOLDER, "src", file, NULL);
    if (g_str_has_suffix(file, ".c") || g_str_has_suffix(file, ".h"))
        read_file(includes, file, path);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(file, name, NULL);
        read_tree(includes, child);
    }
}

GArray *includes_read(void) {
    GArray *includes = g_array_new(FALSE, FALSE, sizeof(Include));
    read_tree(includes, "");
    g_assert_cmpuint(includes->len, >, 0);
    return includes;
}

const char *layer_of(const char *file) {
    g_autofree char *layer = g_strdelimit(g_strdup(file), "/", '\0');
    return g_intern_string(layer);
}
