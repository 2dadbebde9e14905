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
static char *with_unprintables_escaped(const char *json) {
    g_autofree char *valid = g_utf8_make_valid(json, -1);
    GString *escaped = g_string_new(NULL);
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        if (character == ' ' || (g_unichar_isprint(character) && !g_unichar_isspace(character))) {
            g_string_append_unichar(escaped, character);
            continue;
        }
        g_autofree gunichar2 *units = g_ucs4_to_utf16(&character, 1, NULL, NULL, NULL);
        for (const gunichar2 *unit = units; *unit; unit++)
            g_string_append_printf(escaped, "\\u%04x", *unit);
    }
    return g_string_free(escaped, FALSE);
}

void print_json(cJSON *json) {
    char *text = cJSON_PrintUnformatted(json);
    g_autofree char *line = with_unprintables_escaped(text);
    puts(line);
    fflush(stdout);
    cJSON_free(text);
    cJSON_Delete(json);
}

static void add_feature(cJSON *json, const World *world, Event event) {
    const Feature *feature = event.feature;
    if (event.kind == EVENT_BUMP)
        cJSON_AddStringToObject(json, "by", feature_names[feature->kind]);
    if (feature_is_barrier(feature))
        cJSON_AddStringToObject(json, "name", world_flag(world, feature->needs)->name);
    if (feature->kind == FEATURE_KEY)
        cJSON_AddStringToObject(json, "name", world_flag(world, feature->changes[0].flag)->name);
    if (feature_is_link(feature))
        cJSON_AddStringToObject(json, "transition", transition_names[feature->transition]);
    if (feature->kind == FEATURE_PIT || feature->kind == FEATURE_TRAP)
        cJSON_AddNumberToObject(json, "damage", event.damage);
    if (feature->text)
        cJSON_AddStringToObject(json, "text", feature->text);
}

static cJSON *event_json(const World *world, Event event) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "kind", event_name(&event));
    if (event.kind == EVENT_GATE) {
        cJSON_AddStringToObject(json, "name", world_flag(world, event.flag)->name);
        cJSON_AddBoolToObject(json, "open", event.open);
    } else {
        cJSON_AddStringToObject(json, "direction", direction_name(event.direction));
    }
    if (event.feature)
        add_feature(json, world, event);
    if (event.one_way)
        cJSON_AddTrueToObject(json, "one_way");
    return json;
}

void print_state(const Game *game, const char *error) {
    cJSON *state = cJSON_CreateObject();
    cJSON_AddStringToObject(state, "map", game->map->name);
    cJSON_AddNumberToObject(state, "x", game->pose.cell.x);
    cJSON_AddNumberToObject(state, "y", game->pose.cell.y);
    cJSON_AddStringToObject(state, "facing", direction_name(game->pose.facing));
    // Exploring is the only mode, and it asks no questions.
    cJSON_AddStringToObject(state, "mode", "explore");
    cJSON_AddBoolToObject(state, "won", game->won);
    cJSON *keys = cJSON_AddArrayToObject(state, "keys");
    for (int i = 0; i < world_flag_count(game->dungeon->world); i++)
        if (game->flags[i] && world_flag(game->dungeon->world, i)->is_key)
            cJSON_AddItemToArray(keys, cJSON_CreateString(world_flag(game->dungeon->world, i)->name));
    cJSON *events = cJSON_AddArrayToObject(state, "events");
    for (int i = 0; !error && i < game_event_count(game); i++)
        cJSON_AddItemToArray(events, event_json(game->dungeon->world, game_event(game, i)));
    cJSON_AddArrayToObject(state, "choices");
    if (error)
        cJSON_AddStringToObject(state, "error", error);
    print_json(state);
}
