#include "replay.h"

#include "support/worlds.h"

Proved proved_from(const char *xml, Difficulty difficulty) {
    Proved proved = {.world = bare_world_from(xml), .diagnostics = diagnostics_create()};
    proved.dungeon = dungeon_create(proved.world, difficulty);
    proved.proof = prove_dungeon(proved.dungeon, proved.diagnostics);
    return proved;
}

void proved_clear(Proved *proved) {
    proof_destroy(proved->proof);
    diagnostics_destroy(proved->diagnostics);
    dungeon_destroy(proved->dungeon);
    world_destroy(proved->world);
}

int count_code(const Diagnostics *diagnostics, DiagnosticCode code) {
    int count = 0;
    for (int i = 0; i < diagnostics_count(diagnostics); i++)
        count += diagnostics_get(diagnostics, i)->code == code;
    return count;
}

Game *game_at_start(const Dungeon *dungeon) {
    return game_create(
        &(GameDesc){.dungeon = dungeon, .start = dungeon_map(dungeon, 0)->start, .is_peaceful = true});
}

void play(Game *game, const char *command) {
    Command parsed;
    g_assert_true(command_parse(command, &parsed));
    game_apply(game, parsed);
}

Game *replay(const Dungeon *dungeon, const char *const *route, int left_out) {
    Game *game = game_at_start(dungeon);
    for (int i = 0; route[i]; i++) {
        if (i == left_out)
            continue;
        play(game, route[i]);
        for (int j = 0; j < game_event_count(game); j++) {
            if (game_event(game, j).kind == EVENT_BUMP) {
                g_assert_cmpint(left_out, >=, 0);
                return game;
            }
        }
    }
    return game;
}
