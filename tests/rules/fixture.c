#include "fixture.h"

Fixture fixture_start(const char *xml, int x, int y, Direction facing) {
    return fixture_of(world_from(xml), NORMAL_DIFFICULTY, &(Pose){{x, y}, facing});
}

const char *fixture_play(const Fixture *fixture, const char *command) {
    Command parsed;
    g_assert_true(command_parse(command, &parsed));
    game_apply(fixture->game, parsed);
    g_autoptr(GString) story = g_string_new(NULL);
    for (int i = 0; i < game_event_count(fixture->game); i++) {
        Event event = game_event(fixture->game, i);
        g_string_append_printf(story, "%s%s %s%s%s", i > 0 ? ", " : "", event_name(&event),
                               direction_name(event.direction), event.one_way ? " one-way" : "",
                               event.at_door ? " at-door" : "");
    }
    Pose party = fixture->game->party;
    g_string_append_printf(story, ": %d,%d %s", party.cell.x, party.cell.y, direction_name(party.facing));
    return g_intern_string(story->str);
}
