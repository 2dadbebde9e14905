#include "base/text.h"

#include <stdbool.h>
#include <string.h>

enum { BRIEF_LENGTH = 40, MAX_COMPARED_LENGTH = 64 };
enum { NON_JOINER = 0x200C, JOINER = 0x200D, REPLACEMENT_CHARACTER = 0xFFFD };

static gunichar printable_character(gunichar character) {
    // XML has no way to write these two.
    if (character == 0xFFFE || character == 0xFFFF)
        return REPLACEMENT_CHARACTER;
    switch (g_unichar_type(character)) {
    case G_UNICODE_FORMAT:
        // Persian, Indic scripts and emoji are spelled with these two.
        return character == NON_JOINER || character == JOINER ? character : REPLACEMENT_CHARACTER;
    case G_UNICODE_CONTROL:
    case G_UNICODE_LINE_SEPARATOR:
    case G_UNICODE_PARAGRAPH_SEPARATOR:
        return character == '\t' ? ' ' : REPLACEMENT_CHARACTER;
    default:
        return character;
    }
}

static char *printable_up_to(const char *text, size_t max_length) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_new(NULL);
    const char *next = valid;
    for (size_t length = 0; *next && length < max_length; next = g_utf8_next_char(next), length++)
        g_string_append_unichar(printable, printable_character(g_utf8_get_char(next)));
    if (*next)
        g_string_append(printable, "…");
    return g_string_free(printable, FALSE);
}

char *text_printable(const char *text) {
    return printable_up_to(text, G_MAXSIZE);
}

char *text_brief(const char *text) {
    return printable_up_to(text, BRIEF_LENGTH);
}

int text_find(const char *typed, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (g_ascii_strcasecmp(typed, names[i]) == 0)
            return i;
    return -1;
}

char *text_alternatives(const char *const *names) {
    GString *list = g_string_new(NULL);
    for (int i = 0; names[i]; i++) {
        if (i > 0)
            g_string_append(list, names[i + 1] ? ", " : " or ");
        g_string_append(list, names[i]);
    }
    return g_string_free(list, FALSE);
}

static bool same_letter(char a, char b) {
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

// Counts bytes added, dropped, changed, or swapped with their neighbour.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int distance[MAX_COMPARED_LENGTH + 1][MAX_COMPARED_LENGTH + 1];
    int best = 0;
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            best = i + j;
            if (i > 0 && j > 0) {
                best = MIN(distance[i - 1][j], distance[i][j - 1]) + 1;
                best = MIN(best, distance[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                best = MIN(best, distance[i - 2][j - 2] + 1);
            distance[i][j] = best;
        }
    }
    return best;
}

// G_MAXINT when the two are too far apart for one to be a slip for the other.
static int slip_distance(const char *typed, const char *name) {
    size_t typed_length = strlen(typed);
    size_t name_length = strlen(name);
    size_t longer = MAX(typed_length, name_length);
    size_t shorter = MIN(typed_length, name_length);
    if (shorter == 0 || longer > MAX_COMPARED_LENGTH)
        return G_MAXINT;
    int distance = edit_distance(typed, (int)typed_length, name, (int)name_length);
    // "width" for "w", or "sub" for "subtitle".
    bool is_abbreviation = g_ascii_strncasecmp(typed, name, shorter) == 0;
    return is_abbreviation || distance <= (int)(longer + 1) / 3 ? distance : G_MAXINT;
}

const char *text_nearest(const char *typed, const char *const *names) {
    const char *nearest = NULL;
    int least = G_MAXINT;
    for (; *names; names++) {
        int distance = slip_distance(typed, *names);
        if (distance < least) {
            least = distance;
            nearest = *names;
        }
    }
    return nearest;
}

void text_append(char *text, gunichar character) {
    char *end = strchr(text, '\0');
    end[g_unichar_to_utf8(character, end)] = '\0';
}

void text_erase_last(char *text) {
    if (text[0])
        *g_utf8_prev_char(strchr(text, '\0')) = '\0';
}
