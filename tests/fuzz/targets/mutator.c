#include "mutator.h"

#include "sources.h"

#include <string.h>

// A whole element or command, or a statement of a script.
#define LINE "^( *(<[a-z][^<>\n]*/>|[a-z][^<>\n=]*(\\([^<>\n]*\\))?)\n)"

static const char *const edge_values[] = {"",
                                          "0",
                                          "1",
                                          "-1",
                                          "2",
                                          "7",
                                          "99",
                                          "100",
                                          "-100",
                                          "255",
                                          "999",
                                          "1000",
                                          "9999",
                                          "-999",
                                          "99999",
                                          "999999",
                                          "1000000",
                                          "9999999",
                                          "true",
                                          "false",
                                          "0,0",
                                          "1,1",
                                          "999,999",
                                          "999999999",
                                          "2147483647",
                                          "-2147483648",
                                          "4294967296",
                                          "1e308",
                                          "0/0",
                                          "nil",
                                          "{}",
                                          "%s%n",
                                          "&#10;",
                                          "&lt;&amp;&quot;",
                                          "\u00e9\u202e\U0001F600",
                                          "9223372036854775807",
                                          "1000000000",
                                          "2000000000"};

static void add_once(GPtrArray *pieces, const char *pattern, const GPtrArray *texts) {
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < texts->len; i++)
        add_matches(found, pattern, texts->pdata[i]);
    for (guint i = 0; i < found->len; i++)
        if (g_hash_table_add(seen, found->pdata[i]))
            g_ptr_array_add(pieces, g_strdup(found->pdata[i]));
}

Dictionary dictionary_create(const GPtrArray *seeds) {
    Dictionary dictionary = {g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free),
                             g_ptr_array_new_with_free_func(g_free)};
    add_once(dictionary.lines, LINE, seeds);
    add_once(dictionary.attributes, "( [a-z-]+=\"[^\"\n]{0,40}\")", seeds);
    add_once(dictionary.words, "\\b([a-z][a-z_-]{1,30})\\b(?![^\"<>\n]{40})", seeds);
    return dictionary;
}

void dictionary_clear(Dictionary *dictionary) {
    g_ptr_array_unref(dictionary->lines);
    g_ptr_array_unref(dictionary->attributes);
    g_ptr_array_unref(dictionary->words);
}

static const char *any_of(const GPtrArray *pieces, Rng *rng) {
    return pieces->len > 0 ? pieces->pdata[rng_below(rng, (int)pieces->len)] : "";
}

typedef struct {
    gsize start, length;
} Span;

// What follows `mark`, from a random place on, up to any of `ends`. It is empty if there is no such mark.
static Span span_after(const GString *text, const char *mark, const char *ends, Rng *rng) {
    const char *found = strstr(text->str + rng_below(rng, (int)text->len + 1), mark);
    if (!found)
        return (Span){text->len, 0};
    found += strlen(mark);
    return (Span){(gsize)(found - text->str), strcspn(found, ends)};
}

static Span any_value(const GString *text, Rng *rng) {
    static const char *const marks[] = {"=\"", "=\"", "=\"", "=\"", "=\"", "=\"", ",", "(", " "};
    return span_after(text, marks[rng_below(rng, G_N_ELEMENTS(marks))],
                      rng_percent(rng, 50) ? "\"\n)" : "\"\n), ", rng);
}

static Span any_line(const GString *text, Rng *rng) {
    Span line = span_after(text, "\n", "\n", rng);
    line.length += text->str[line.start + line.length] == '\n';
    return line;
}

static void replace(GString *text, Span span, const char *with) {
    g_string_insert(g_string_erase(text, (gssize)span.start, (gssize)span.length), (gssize)span.start, with);
}

static void change_value(GString *text, const Dictionary *dictionary, Rng *rng) {
    Span other = any_value(text, rng);
    g_autofree char *own = g_strndup(text->str + other.start, other.length);
    int roll = rng_below(rng, 4);
    const char *value = roll == 0   ? own
                        : roll == 1 ? any_of(dictionary->words, rng)
                                    : edge_values[rng_below(rng, G_N_ELEMENTS(edge_values))];
    replace(text, any_value(text, rng), value);
}

// One of those that the dictionary has of the same name: a value that is likely to be allowed.
static void change_attribute(GString *text, const Dictionary *dictionary, Rng *rng) {
    Span value = span_after(text, "=\"", "\"", rng);
    const char *space = g_strrstr_len(text->str, (gssize)value.start, " ");
    size_t length = space ? (size_t)(text->str + value.start - space) : 0;
    for (int tries = 0; value.length > 0 && space && tries < 500; tries++) {
        const char *other = any_of(dictionary->attributes, rng);
        if (strlen(other) >= length && memcmp(other, space, length) == 0) {
            g_autofree char *fitting = g_strndup(other + length, strcspn(other + length, "\""));
            replace(text, value, fitting);
            return;
        }
    }
}

static void add_attribute(GString *text, const Dictionary *dictionary, Rng *rng) {
    Span name = span_after(text, " <", " />", rng);
    replace(text, (Span){name.start + name.length, 0}, any_of(dictionary->attributes, rng));
}

static void repeat_line(GString *text, Rng *rng) {
    Span line = any_line(text, rng);
    g_autofree char *copy = g_strndup(text->str + line.start, line.length);
    Span place = {rng_percent(rng, 70) ? line.start : any_line(text, rng).start, 0};
    for (int count = rng_percent(rng, 80) ? 1 : rng_below(rng, 40); count > 0; count--)
        replace(text, place, copy);
}

void mutate(GString *text, const Dictionary *dictionary, Rng *rng) {
    int roll = rng_below(rng, 100);
    if (roll < 35)
        change_value(text, dictionary, rng);
    else if (roll < 55)
        change_attribute(text, dictionary, rng);
    else if (roll < 65)
        add_attribute(text, dictionary, rng);
    else if (roll < 75)
        repeat_line(text, rng);
    else if (roll < 85)
        replace(text, any_line(text, rng), "");
    else
        replace(text, (Span){any_line(text, rng).start, 0}, any_of(dictionary->lines, rng));
}
