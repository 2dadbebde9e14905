#include "ui/narration_of_actors.h"

#include "view/dimensions.h"

char *actor_noun(const ActorKind *kind, const Feature *placing) {
    if (placing && placing->title)
        return g_strdup(placing->title);
    const char *title = placing && placing->band ? placing->band->rows[0][0]->def.title : kind->def.title;
    g_autofree char *small = g_utf8_strdown(title, -1);
    return g_str_has_prefix(small, "the ") ? g_strdup(title) : g_strconcat("the ", small, NULL);
}

static char *noun_of(const Game *game, Event event) {
    const Actor *actor = troupe_find(game_troupe(game), event.prop);
    return actor_noun(event.prop_kind, actor ? actor->placing : NULL);
}

static char *sentence_about(const Game *game, Event event, const char *rest) {
    g_autofree char *noun = noun_of(game, event);
    noun[0] = g_ascii_toupper(noun[0]);
    return g_strconcat(noun, " ", rest, NULL);
}

static char *of_hit(const Game *game, Event event) {
    if (!event.prop_kind)
        return g_strdup("You are hit!");
    const Actor *actor = troupe_find(game_troupe(game), event.prop);
    if (!actor || !actor->is_seen || !kind_roams(actor->kind))
        return NULL;
    return sentence_about(game, event, actor->stun > 0 ? "reels, stunned." : "is hit.");
}

// One noise may draw many, and one sentence does for them all.
static char *of_alarm(const Game *game, Event event) {
    const Actor *actor = troupe_find(game_troupe(game), event.prop);
    if (!actor || !actor->is_chasing)
        return g_strdup("The noise has been heard.");
    return actor->is_seen ? sentence_about(game, event, "has seen you!")
                          : g_strdup("Something has seen you!");
}

static bool is_followed_by(const Game *game, int index, EventKind kind) {
    return index + 1 < game_event_count(game) && game_event(game, index + 1).kind == kind;
}

char *quotation(const char *speaker, const char *text) {
    g_autofree char *words = g_strdup_printf(strstr(text, "“") ? "%s" : "“%s”", text);
    return speaker ? g_strdup_printf("%s: %s", speaker, words) : g_steal_pointer(&words);
}

static char *of_opening(const Game *game, int index) {
    Event event = game_event(game, index);
    const Actor *actor = troupe_find(game_troupe(game), event.prop);
    const char *speaker = actor && actor->placing ? actor->placing->title : NULL;
    if (event.text && event.prop_kind->open_picture)
        return g_strdup(event.text);
    if (event.text)
        return quotation(speaker, event.text);
    bool is_bare = !is_followed_by(game, index, EVENT_LOOT) && !is_followed_by(game, index, EVENT_KEY) &&
                   !game_has_event(game, EVENT_TELL);
    return event.prop_kind->open_picture && is_bare && game->mode == MODE_EXPLORE
               ? sentence_about(game, event, "is empty.")
               : NULL;
}

// No prompt offers a blow through a door, and nothing is seen of it.
static bool is_behind_door(const Game *game, Event event) {
    Pose pose = game->pose;
    Cell ahead;
    return event.prop_kind && event.prop_kind->broken_by & CATEGORY_PARTY &&
           map_face(game->map, pose.cell, pose.facing) != FACE_OPEN &&
           step_leads(game->map, pose.cell, pose.facing, &ahead) && cell_equal(ahead, event.cell);
}

// Whether the tool came back with nothing done, though a lever is in view straight ahead.
static bool falls_short(const Game *game, const ActorKind *tool) {
    if (game_has_event(game, EVENT_HIT) || game_has_event(game, EVENT_FEATURE))
        return false;
    Cell cell = game->pose.cell, next;
    int distance = 0;
    for (; distance < VIEW_RANGE && flight_leads(game->map, cell, game->pose.facing, &next); distance++) {
        if (map_find(game->map, cell, FEATURE_DARKNESS) || map_find(game->map, next, FEATURE_DARKNESS))
            return false;
        cell = next;
    }
    g_auto(Move) move = move_create();
    return distance > tool->range &&
           move_plan_throw(&move, game->dungeon, game_place(game), game->pose.facing, distance);
}

char *narrate_actor_event(const Game *game, int index) {
    Event event = game_event(game, index);
    switch (event.kind) {
    case EVENT_HIT:
        return of_hit(game, event);
    case EVENT_ALARM:
        return of_alarm(game, event);
    case EVENT_OPEN:
        return of_opening(game, index);
    case EVENT_BLOCKED:
        return sentence_about(game, event,
                              is_behind_door(game, event) ? "holds it from behind: strike, to break through."
                                                          : "is in the way.");
    case EVENT_STRIKE:
        return is_behind_door(game, event) ? sentence_about(game, event, "gives way.") : NULL;
    case EVENT_CATCH:
        return falls_short(game, event.prop_kind) ? g_strdup("The throw falls short of the lever.") : NULL;
    case EVENT_BREAK:
        return event.prop_kind->heal > 0 && is_followed_by(game, index, EVENT_HEAL)
                   ? sentence_about(game, event, "mends your wounds.")
                   : NULL;
    default:
        return NULL;
    }
}

// Returns how many events tell of the same thing.
static int add_find(GPtrArray *finds, const Game *game, int index) {
    Event event = game_event(game, index);
    int count = 1;
    while (event.item && is_followed_by(game, index + count - 1, EVENT_LOOT) &&
           game_event(game, index + count).item == event.item)
        count++;
    g_ptr_array_add(finds, !event.item  ? g_strdup_printf("%d gold", event.gold)
                           : count == 1 ? g_strdup(event.item->def.title)
                                        : g_strdup_printf("%s ×%d", event.item->def.title, count));
    return count;
}

char *narrate_loot(const Game *game, int index) {
    if (index > 0 && game_event(game, index - 1).kind == EVENT_LOOT)
        return NULL;
    g_autoptr(GPtrArray) finds = g_ptr_array_new_with_free_func(g_free);
    while (is_followed_by(game, index - 1, EVENT_LOOT))
        index += add_find(finds, game, index);
    GString *words = g_string_new("You gain ");
    for (guint i = 0; i < finds->len; i++)
        g_string_append_printf(words, "%s%s", (char *)g_ptr_array_index(finds, i),
                               i + 1 == finds->len   ? "."
                               : i + 2 == finds->len ? " and "
                                                     : ", ");
    return g_string_free(words, FALSE);
}
