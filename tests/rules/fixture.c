#include "fixture.h"

Fixture fixture_start(const char *xml, int x, int y, Direction facing) {
    return fixture_of(bare_world_from(xml), NORMAL_DIFFICULTY, &(Pose){{x, y}, facing});
}

Fixture fixture_begin(const char *xml) {
    return fixture_of(bare_world_from(xml), NORMAL_DIFFICULTY, NULL);
}

const char *fixture_story(const Fixture *fixture) {
    g_autoptr(GString) story = g_string_new(NULL);
    for (int i = 0; i < game_event_count(fixture->game); i++) {
        Event event = game_event(fixture->game, i);
        const char *gate_state = event.open ? "open" : "shut";
        g_string_append_printf(story, "%s%s %s%s%s", i > 0 ? ", " : "", event_name(&event),
                               event.kind == EVENT_GATE ? gate_state : direction_name(event.direction),
                               event.one_way ? " one-way" : "", event.at_door ? " at-door" : "");
    }
    Pose party = fixture->game->pose;
    g_string_append_printf(story, ": %d,%d %s", party.cell.x, party.cell.y, direction_name(party.facing));
    return g_intern_string(story->str);
}

const char *fixture_play(const Fixture *fixture, const char *command) {
    Command parsed;
    g_assert_true(command_parse(command, &parsed));
    game_apply(fixture->game, parsed);
    return fixture_story(fixture);
}
