#include "app/stage_fault.h"

#include <stdlib.h>
#include <string.h>

static int number_named(const GMatchInfo *match, const char *name) {
    g_autofree char *digits = g_match_info_fetch_named(match, name);
    return digits && *digits ? (int)CLAMP(strtol(digits, NULL, 10), 1, G_MAXINT / 2) : 1;
}

static char *line_of(const char *path, int line) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return NULL;
    g_auto(GStrv) lines = g_strsplit(text, "\n", line + 1);
    return (int)g_strv_length(lines) >= line ? g_strchomp(g_strdup(lines[line - 1])) : NULL;
}

// Drivers place a fault as "0:12(5): ", "0(12) : " or "ERROR: 0:12: ". Only the first is worth reading.
static bool report_shader(const char *message, Diagnostics *diagnostics) {
    g_autoptr(GRegex) pattern =
        g_regex_new("^(?<file>.+?) does not compile: (?s:.*?)\\d+[:(](?<line>\\d+)"
                    "(?:\\((?<column>\\d+))?\\)? ?: (?!warning)(?:error: )?(?<text>.+)",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, message, 0, &match))
        return false;
    g_autofree char *file = g_match_info_fetch_named(match, "file");
    g_autofree char *text = g_match_info_fetch_named(match, "text");
    Origin origin = {file, number_named(match, "line"), .column = number_named(match, "column")};
    g_autofree char *excerpt = line_of(file, origin.line);
    origin.excerpt = excerpt;
    origin.caret = origin.column - 1;
    origin_report(&origin, diagnostics, CODE_FILE, "the shader does not compile: %s", text);
    return true;
}

static bool names(const char *message, const char *path) {
    return path && strstr(message, path);
}

void stage_fault_report(const GError *error, const World *world, Diagnostics *diagnostics) {
    if (report_shader(error->message, diagnostics))
        return;
    for (guint i = 0; i < world->surfaces->len; i++) {
        const Surface *surface = g_ptr_array_index(world->surfaces, i);
        if (names(error->message, surface->path) || names(error->message, surface->normal_path)) {
            origin_report(&surface->origin, diagnostics, CODE_FILE, "%s", error->message);
            return;
        }
    }
    diagnostics_add_for_path(diagnostics, "the game's data", CODE_FILE, "%s", error->message);
}
