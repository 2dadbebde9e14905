#include "arena.h"

#include "game/choices.h"
#include "game/command_text.h"

Fixture arena_of(World *world, GameDesc desc) {
    Dungeon *dungeon = dungeon_create(world, NORMAL_DIFFICULTY);
    desc.dungeon = dungeon;
    desc.start = dungeon_map(dungeon, 0)->start;
    return (Fixture){world, dungeon, game_create(&desc)};
}

Fixture arena_enter(const char *xml) {
    return arena_of(bare_world_from(xml), (GameDesc){.combat = COMBAT_NORMAL});
}

Fixture arena_fight(const char *xml) {
    Fixture fixture = arena_enter(xml);
    arena_play(&fixture, "east");
    return fixture;
}

static void add_name(GString *story, const void *definition) {
    if (definition)
        g_string_append_printf(story, " %s", ((const Definition *)definition)->name);
}

static void add_event(GString *story, const Event *event) {
    bool is_act = event->kind == EVENT_ACT || event->kind == EVENT_WIND_UP;
    g_string_append_printf(story, "%s%s", story->len > 0 ? ", " : "", event_name(event));
    if (is_act || event->kind == EVENT_IDLE)
        g_string_append_printf(story, " %c", fighter_letter(event->actor));
    if (event_has_vitals(event))
        g_string_append_printf(story, " %c", fighter_letter(event->target));
    add_name(story, event->item ? (const void *)event->item : event->ability);
    add_name(story, event->status);
    add_name(story, event->prop_kind);
    if (event->prop_kind)
        g_string_append_printf(story, " %d,%d", event->cell.x, event->cell.y);
    if (event->surprise)
        g_string_append(story, event->surprise == SURPRISE_PARTY ? " ambushing" : " ambushed");
    if (is_act && event->target != NOBODY)
        g_string_append_printf(story, " %c", fighter_letter(event->target));
    if (event->amount != 0 || event->kind == EVENT_DAMAGE)
        g_string_append_printf(story, " %d", event->amount);
    if (event->gold != 0)
        g_string_append_printf(story, " $%d", event->gold);
    g_string_append_printf(story, "%s%s", event->critical ? " critical" : "", event->weak ? " weak" : "");
}

const char *arena_story(const Game *game) {
    g_autoptr(GString) story = g_string_new(NULL);
    for (int i = 0; i < game_event_count(game); i++) {
        Event event = game_event(game, i);
        if (event.kind != EVENT_UP && event.kind != EVENT_ROUND)
            add_event(story, &event);
    }
    return g_intern_string(story->str);
}

const char *arena_play(const Fixture *fixture, const char *commands) {
    g_auto(GStrv) lines = g_strsplit(commands, ";", -1);
    const char *refusal = NULL;
    for (char **line = lines; *line; line++) {
        g_assert_cmpstr(refusal, ==, NULL);
        Command command;
        g_autofree char *fault = command_read(game_rules(fixture->game), *line, &command);
        refusal = fault ? g_intern_string(fault) : game_apply(fixture->game, command);
    }
    return refusal ? refusal : arena_story(fixture->game);
}

const char *arena_choices(const Fixture *fixture) {
    g_autoptr(GArray) choices = game_choices(fixture->game);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < choices->len; i++) {
        g_autofree char *text = command_write(&g_array_index(choices, Command, i));
        g_string_append_printf(list, "%s%s", i > 0 ? "; " : "", text);
    }
    return g_intern_string(list->str);
}
