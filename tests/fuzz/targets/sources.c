#include "sources.h"

#include "load/world_files.h"
#include "support/suite.h"

#include <string.h>

static void add_paths(GPtrArray *paths, const char *folder, const char *suffix) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(paths, g_steal_pointer(&path));
        else
            add_paths(paths, path, suffix);
    }
}

GPtrArray *source_paths(const char *folder, const char *suffix) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *top = g_build_filename(SOURCE_FOLDER, folder, NULL);
    add_paths(paths, top, suffix);
    world_files_sort(paths);
    return paths;
}

void add_matches(GPtrArray *found, const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
}

GPtrArray *source_matches(const char *folder, const char *suffix, const char *pattern) {
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) paths = source_paths(folder, suffix);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *text = read_text(paths->pdata[i]);
        add_matches(found, pattern, text);
    }
    return found;
}

GPtrArray *source_definitions(void) {
    return source_matches("data", ".xml", "^(  <([a-z-]+) name=[^>]*?(/>|>.*?</\\2>)\n)");
}

// Whether the text has that name as a word of an attribute or of a script's string.
static bool mentions(const char *text, const char *name) {
    for (const char *at = text; (at = strstr(at, name)); at++)
        if (at > text && strchr("\" ", at[-1]) && strchr("\" ", at[strlen(name)]))
            return true;
    return false;
}

// A definition begins `  <kind name="name"`.
static bool is_lacking(const char *world, const char *definition) {
    const char *quoted = strchr(definition, '"') + 1;
    g_autofree char *name = g_strndup(quoted, strcspn(quoted, "\""));
    g_autofree char *start = g_strndup(definition + 2, (gsize)(quoted - definition) + strlen(name) - 1);
    return mentions(world, name) && !strstr(world, start);
}

char *world_with_definitions(const char *elements, const GPtrArray *definitions) {
    // Prose would bring in half of the game.
    g_autoptr(GRegex) prose = g_regex_new("\\s(text|cry)=\"[^\"]{30,}\"|<!--.*?-->", G_REGEX_DOTALL, 0, NULL);
    g_autofree char *brief = g_regex_replace_literal(prose, elements, -1, 0, "", 0, NULL);
    GString *world = g_string_new(strstr(elements, "<sign") ? elements : brief);
    for (gsize before = 0; before < world->len;) {
        before = world->len;
        for (guint i = 0; i < definitions->len; i++)
            if (is_lacking(world->str, definitions->pdata[i])) {
                g_autofree char *added =
                    g_regex_replace_literal(prose, definitions->pdata[i], -1, 0, "", 0, NULL);
                g_string_append(world, added);
            }
    }
    return g_string_free(g_string_append(g_string_prepend(world, "<maps>\n"), "</maps>\n"), FALSE);
}

static gboolean put_script_in_place(const GMatchInfo *match, GString *result, void *folder) {
    g_autofree char *file = g_match_info_fetch(match, 1);
    g_autofree char *rest = g_match_info_fetch(match, 2);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autofree char *source = read_text(path);
    g_string_append_printf(result, "%s>\n%s</script>", rest, source);
    return FALSE;
}

char *source_elements(const char *path) {
    g_autofree char *text = read_text(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GRegex) root = g_regex_new("</?(maps|rules)>", 0, 0, NULL);
    g_autoptr(GRegex) script = g_regex_new("file=\"([^\"]*\\.lua)\"([^>]*)/>", 0, 0, NULL);
    g_autofree char *elements = g_regex_replace_literal(root, text, -1, 0, "", 0, NULL);
    return g_regex_replace_eval(script, elements, -1, 0, 0, put_script_in_place, folder, NULL);
}
