#include "app/route_file.h"

#include "app/command_lines.h"
#include "base/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

// Room for a route that walks every cell of the largest map several times.
enum { MOST_LINES = 5000000 };

static void report(const CommandLines *lines, const char *path, Diagnostic fault, Diagnostics *diagnostics) {
    g_autofree char *file = g_filename_display_name(path);
    g_autofree char *excerpt = text_brief(lines->text);
    fault.file = file;
    fault.line = lines->number;
    fault.caret = (int)strspn(lines->text, " \t");
    fault.column = fault.caret + 1;
    fault.excerpt = fault.caret < g_utf8_strlen(excerpt, -1) ? excerpt : NULL;
    diagnostics_add(diagnostics, &fault);
}

// It stops early on what is plainly not a route, which may be a stream with no end.
static bool read_commands(FILE *stream, const char *path, GArray *route, Diagnostics *diagnostics) {
    int faults = 0;
    CommandLines lines = {.stream = stream};
    while (faults < DIAGNOSTICS_MAX_LISTED && !lines.is_cut && command_lines_next(&lines)) {
        if (lines.number > MOST_LINES) {
            g_autofree char *message = g_strdup_printf("a route may have %d lines: split it", MOST_LINES);
            report(&lines, path, (Diagnostic){.code = CODE_LIMIT, .message = message}, diagnostics);
            return false;
        }
        if (!*lines.text && !lines.is_cut)
            continue;
        Command command;
        g_autofree char *refusal = command_lines_parse(&lines, NULL, &command);
        if (refusal)
            report(&lines, path, (Diagnostic){.code = CODE_BAD_VALUE, .message = refusal}, diagnostics);
        else
            g_array_append_vals(route, (RouteStep[]){route_step_of(command)}, 1);
        faults += refusal != NULL;
    }
    return faults == 0;
}

GArray *route_file_read(const char *path, Diagnostics *diagnostics) {
    g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(RouteStep));
    FILE *stream = g_fopen(path, "rb");
    bool is_sound = stream && read_commands(stream, path, route, diagnostics);
    if (!stream || ferror(stream)) {
        diagnostics_add_for_path(diagnostics, path, CODE_FILE,
                                 "the route cannot be read (%s): check its name", g_strerror(errno));
        is_sound = false;
    } else if (is_sound && route->len == 0) {
        diagnostics_add_for_path(diagnostics, path, CODE_STRUCTURE,
                                 "the route is empty: write commands such as \"north\", one to a line");
        is_sound = false;
    }
    if (stream)
        fclose(stream);
    return is_sound ? g_steal_pointer(&route) : NULL;
}
