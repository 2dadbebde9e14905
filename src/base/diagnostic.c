#include "base/diagnostic.h"

#include "base/text.h"

#include <string.h>

struct Diagnostics {
    GPtrArray *listed;
    int found[SEVERITY_ERROR + 1];
};

static const struct {
    const char *name;
    Severity severity;
} codes[] = {
    [CODE_FILE] = {"file", SEVERITY_ERROR},
    [CODE_XML] = {"xml", SEVERITY_ERROR},
    [CODE_STRUCTURE] = {"structure", SEVERITY_ERROR},
    [CODE_BAD_VALUE] = {"bad-value", SEVERITY_ERROR},
    [CODE_ROW_LENGTH] = {"row-length", SEVERITY_ERROR},
    [CODE_ROW_COUNT] = {"row-count", SEVERITY_ERROR},
    [CODE_BAD_GLYPH] = {"bad-glyph", SEVERITY_ERROR},
    [CODE_UNKNOWN_NAME] = {"unknown-name", SEVERITY_ERROR},
    [CODE_LIMIT] = {"limit", SEVERITY_ERROR},
    [CODE_SCRIPT] = {"script", SEVERITY_ERROR},
    [CODE_UNKNOWN_ELEMENT] = {"unknown-element", SEVERITY_WARNING},
    [CODE_UNKNOWN_ATTRIBUTE] = {"unknown-attribute", SEVERITY_WARNING},
    [CODE_SWAPPED_GLYPH] = {"swapped-glyph", SEVERITY_WARNING},
    [CODE_LEADS_NOWHERE] = {"leads-nowhere", SEVERITY_WARNING},
    [CODE_NO_BASE] = {"no-base", SEVERITY_WARNING},
    [CODE_SILENT] = {"silent", SEVERITY_WARNING},
    [CODE_UNWINNABLE] = {"unwinnable", SEVERITY_ERROR},
    [CODE_SOFTLOCK] = {"softlock", SEVERITY_WARNING},
    [CODE_NO_RETURN] = {"no-return", SEVERITY_WARNING},
    [CODE_UNREACHABLE] = {"unreachable", SEVERITY_WARNING},
    [CODE_UNPROVEN] = {"unproven", SEVERITY_WARNING},
};

static void destroy_diagnostic(void *pointer) {
    Diagnostic *diagnostic = pointer;
    g_free(diagnostic->file);
    g_free(diagnostic->message);
    g_free(diagnostic->excerpt);
    g_free(diagnostic->route);
    g_free(diagnostic);
}

Diagnostics *diagnostics_create(void) {
    Diagnostics *diagnostics = g_new0(Diagnostics, 1);
    diagnostics->listed = g_ptr_array_new_with_free_func(destroy_diagnostic);
    return diagnostics;
}

void diagnostics_destroy(Diagnostics *diagnostics) {
    if (!diagnostics)
        return;
    g_ptr_array_unref(diagnostics->listed);
    g_free(diagnostics);
}

bool diagnostics_count_if_full(Diagnostics *diagnostics, DiagnosticCode code) {
    int *found = &diagnostics->found[codes[code].severity];
    if (*found < DIAGNOSTICS_MAX_LISTED)
        return false;
    ++*found;
    return true;
}

static bool stands_before(const Diagnostic *a, const Diagnostic *b) {
    return a->line != b->line ? a->line < b->line : a->column < b->column;
}

static int place_in_order(const Diagnostics *diagnostics, const Diagnostic *added) {
    int place = diagnostics_count(diagnostics);
    for (int i = 0; i < diagnostics_count(diagnostics); i++) {
        const Diagnostic *other = diagnostics_get(diagnostics, i);
        if (strcmp(other->file, added->file) != 0)
            continue;
        if (stands_before(added, other))
            return i;
        place = i + 1;
    }
    return place;
}

void diagnostics_add(Diagnostics *diagnostics, const Diagnostic *diagnostic) {
    if (diagnostics_count_if_full(diagnostics, diagnostic->code))
        return;
    Diagnostic *copy = g_new(Diagnostic, 1);
    *copy = *diagnostic;
    copy->file = text_printable(diagnostic->file);
    copy->message = text_printable(diagnostic->message);
    copy->excerpt = diagnostic->excerpt ? text_printable(diagnostic->excerpt) : NULL;
    if (diagnostic->route)
        copy->route = g_memdup2(diagnostic->route,
                                (g_strv_length((char **)diagnostic->route) + 1) * sizeof *diagnostic->route);
    diagnostics->found[diagnostic_severity(copy)]++;
    g_ptr_array_insert(diagnostics->listed, place_in_order(diagnostics, copy), copy);
}

void diagnostics_add_for_path(Diagnostics *diagnostics, const char *path, DiagnosticCode code,
                              const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *file = g_filename_display_name(path);
    diagnostics_add(diagnostics,
                    &(Diagnostic){.file = file, .line = 1, .column = 1, .code = code, .message = message});
}

int diagnostics_count(const Diagnostics *diagnostics) {
    return (int)diagnostics->listed->len;
}

const Diagnostic *diagnostics_get(const Diagnostics *diagnostics, int index) {
    g_assert(index >= 0 && index < diagnostics_count(diagnostics));
    return g_ptr_array_index(diagnostics->listed, index);
}

int diagnostics_count_of(const Diagnostics *diagnostics, Severity severity) {
    return diagnostics->found[severity];
}

int diagnostics_count_unlisted(const Diagnostics *diagnostics) {
    return diagnostics->found[SEVERITY_WARNING] + diagnostics->found[SEVERITY_ERROR] -
           diagnostics_count(diagnostics);
}

const char *diagnostic_code_name(DiagnosticCode code) {
    return codes[code].name;
}

Severity diagnostic_severity(const Diagnostic *diagnostic) {
    return codes[diagnostic->code].severity;
}

const char *severity_name(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

static int terminal_width(const char *text, int characters) {
    int width = 0;
    for (; *text && characters > 0; text = g_utf8_next_char(text), characters--) {
        gunichar character = g_utf8_get_char(text);
        if (!g_unichar_iszerowidth(character))
            width += g_unichar_iswide(character) ? 2 : 1;
    }
    return width;
}

char *diagnostic_summary(const Diagnostic *diagnostic) {
    return g_strdup_printf("%s:%d:%d: %s: %s [%s]", diagnostic->file, diagnostic->line, diagnostic->column,
                           severity_name(diagnostic_severity(diagnostic)), diagnostic->message,
                           diagnostic_code_name(diagnostic->code));
}

char *diagnostic_format(const Diagnostic *diagnostic) {
    g_autofree char *summary = diagnostic_summary(diagnostic);
    GString *text = g_string_new(summary);
    if (diagnostic->excerpt)
        g_string_append_printf(text, "\n%s\n%*s^", diagnostic->excerpt,
                               terminal_width(diagnostic->excerpt, diagnostic->caret), "");
    if (diagnostic->route) {
        g_autofree char *route = route_format(diagnostic->route);
        g_string_append_printf(text, "\n  route: %s", route);
    }
    return g_string_free(text, FALSE);
}

char *route_format(const char *const *route) {
    enum { RUNS_AT_EACH_END = 12 };
    int length = (int)g_strv_length((char **)route);
    int *run_starts = g_new(int, length + 1);
    int runs = 0;
    for (int i = 0; i < length; i++)
        if (i == 0 || strcmp(route[i], route[i - 1]) != 0)
            run_starts[runs++] = i;
    run_starts[runs] = length;
    GString *text = g_string_new(length > 0 ? NULL : "no moves");
    for (int i = 0; i < runs; i++) {
        if (i == RUNS_AT_EACH_END && runs > 3 * RUNS_AT_EACH_END) {
            i = runs - RUNS_AT_EACH_END;
            g_string_append_printf(text, ", (%d more)", run_starts[i] - run_starts[RUNS_AT_EACH_END]);
        }
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", route[run_starts[i]]);
        if (run_starts[i + 1] - run_starts[i] > 1)
            g_string_append_printf(text, " x%d", run_starts[i + 1] - run_starts[i]);
    }
    g_free(run_starts);
    return g_string_free(text, FALSE);
}
