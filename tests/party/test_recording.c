// recording/game.txt holds a command and all that came of it on each line, so a change in any rule names the
// first turn that differs. After a change that is meant, run this suite with CADANAM_RECORD=1, and read the
// diff.
#include "arena.h"
#include "topics.h"
#include "wanderer.h"

#define WORLD_FILE SOURCE_FOLDER "/tests/party/recording/world.xml"
#define GAME_FILE SOURCE_FOLDER "/tests/party/recording/game.txt"

enum { SEED = 7, TURNS = 700 };

static Fixture begin(void) {
    g_autofree char *xml = read_text(WORLD_FILE);
    return arena_of(bare_world_from(xml), (GameDesc){.combat = COMBAT_NORMAL, .seed = SEED});
}

static char *play_turn(const Fixture *fixture, const char *command) {
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%s: %s |", command, arena_play(fixture, command));
    const Party *party = &fixture->game->party;
    for (const Character *member = party->members; member < party->members + party->member_count; member++)
        g_string_append_printf(line, " %d/%d/%d", member->vitals.hp, member->vitals.mp, member->vitals.meter);
    g_string_append_printf(line, " $%d", party->gold);
    return g_string_free(line, FALSE);
}

static void record(void) {
    g_auto(Fixture) fixture = begin();
    g_autoptr(GString) text = g_string_new(NULL);
    Rng dice = {SEED};
    for (int turn = 0; turn < TURNS; turn++) {
        g_autofree char *command = wanderer_choose(fixture.game, &dice);
        g_autofree char *line = play_turn(&fixture, command);
        g_string_append_printf(text, "%s\n", line);
    }
    g_assert_true(g_file_set_contents(GAME_FILE, text->str, -1, NULL));
}

static void test_recorded_game(void) {
    if (g_getenv("CADANAM_RECORD"))
        record();
    g_auto(Fixture) fixture = begin();
    g_autofree char *text = read_text(GAME_FILE);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpint(g_strv_length(lines), ==, TURNS);
    for (int turn = 0; turn < TURNS; turn++) {
        g_auto(GStrv) parts = g_strsplit(lines[turn], ":", 2);
        g_autofree char *line = play_turn(&fixture, parts[0]);
        if (!g_str_equal(line, lines[turn]))
            g_error("turn %d was\n%s\nand is now\n%s", turn + 1, lines[turn], line);
    }
}

void add_recording_tests(void) {
    g_test_add_func("/recording/game", test_recorded_game);
}
