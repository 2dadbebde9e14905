#include "app/output.h"

#include "app/options.h"
#include "base/text.h"

void complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = text_printable(message);
    fprintf(stderr, "cadanam: %s\n", printable);
}

int complain_of(const GError *error) {
    complain("%s", error->message);
    return EXIT_FAULT;
}

void print_diagnostics(const Diagnostics *diagnostics, FILE *stream) {
    for (int i = 0; i < diagnostics_count(diagnostics); i++) {
        g_autofree char *text = diagnostic_format(diagnostics_get(diagnostics, i));
        fprintf(stream, "%s\n", text);
    }
    if (diagnostics_count_unlisted(diagnostics) > 0)
        fprintf(stream, "%d more not listed\n", diagnostics_count_unlisted(diagnostics));
}

// cJSON escapes only ASCII's control characters, and there are others that steer a terminal or split a line.
static void print_escaped(const char *characters, size_t size) {
    g_autofree char *valid = g_utf8_make_valid(characters, (gssize)size);
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        if (g_unichar_isprint(character) && !g_unichar_isspace(character)) {
            fwrite(next, 1, (size_t)(g_utf8_next_char(next) - next), stdout);
            continue;
        }
        g_autofree gunichar2 *units = g_ucs4_to_utf16(&character, 1, NULL, NULL, NULL);
        for (const gunichar2 *unit = units; *unit; unit++)
            printf("\\u%04x", *unit);
    }
}

// How many bytes in a row are printable ASCII; or how many are not.
static size_t span_of(const char *text, bool is_plain) {
    size_t size = 0;
    while (text[size] && (text[size] >= ' ' && text[size] <= '~') == is_plain)
        size++;
    return size;
}

void print_json(cJSON *json) {
    enum { USUAL_SIZE = 16384 };
    char *text = cJSON_PrintBuffered(json, USUAL_SIZE, false);
    for (const char *next = text; *next;) {
        size_t plain = span_of(next, true), other = span_of(next + plain, false);
        fwrite(next, 1, plain, stdout);
        print_escaped(next + plain, other);
        next += plain + other;
    }
    putchar('\n');
    fflush(stdout);
    cJSON_free(text);
    cJSON_Delete(json);
}

void print_script_errors(const Game *game) {
    for (int i = 0; i < game_event_count(game); i++)
        if (game_event(game, i).kind == EVENT_SCRIPT_ERROR)
            fprintf(stderr, "%s\n", game_event(game, i).text);
}
