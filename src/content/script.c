#include "content/script.h"

const char *const trigger_names[TRIGGER_COUNT + 1] = {"enter", "use", "strike", "collide", "tick", NULL};

enum { EXCERPT_REACH = 80 };

const char *script_line(const Script *script, int line) {
    const char *start = script->source;
    for (const char *end; line > 1 && (end = strchr(start, '\n')); line--)
        start = end + 1;
    return start + strspn(start, " \t");
}

ScriptPlace script_place(const Script *script, const char *character) {
    const ScriptAnchor *anchor = script->anchors + script->anchor_count - 1;
    while (script->source + anchor->offset > character)
        anchor--;
    ScriptPlace place = anchor->place;
    for (const char *next = script->source + anchor->offset; next < character; next = g_utf8_next_char(next))
        place = script_place_after(place, *next);
    return place;
}

Origin script_origin(const Script *script, const char *character, char **excerpt) {
    const char *first = character, *end = character;
    int caret = 0;
    for (; first > script->source && first[-1] != '\n' && caret < EXCERPT_REACH; caret++)
        first = g_utf8_prev_char(first);
    for (int i = 0; *end && *end != '\n' && i < EXCERPT_REACH; i++)
        end = g_utf8_next_char(end);
    *excerpt = g_strndup(first, (size_t)(end - first));
    ScriptPlace place = script_place(script, character);
    return (Origin){script->file, place.line, place.column, *excerpt, caret};
}

void script_report(const Script *script, const char *character, Diagnostics *diagnostics, const char *fault) {
    g_autofree char *excerpt = NULL;
    Origin origin = script_origin(script, character, &excerpt);
    origin_report(&origin, diagnostics, CODE_SCRIPT, "%s", fault);
}
