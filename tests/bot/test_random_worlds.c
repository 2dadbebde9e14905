// On the prover's jumbles of every feature, the bot must end soon, and win all that can be won. It may win
// others too, by a retreat, which the prover does not count on.
#include "bot/bot.h"
#include "prove/proof.h"
#include "prover/layouts/layouts.h"
#include "support/worlds.h"
#include "topics.h"

// The usual run takes in 7530, where the way to the goal crosses a plate that shuts it.
enum { FIRST_SEED = 7500 };

static Chronicle *play(const Dungeon *dungeon) {
    g_autoptr(Game) game = game_create(&(GameDesc){.dungeon = dungeon,
                                                   .start = dungeon_map(dungeon, 0)->start,
                                                   .combat = COMBAT_STORY,
                                                   .can_win = prove_can_win});
    return bot_play(game, &(BotDesc){0});
}

static void test_wins_what_can_be_won(void) {
    int wins = 0, worlds = g_test_thorough() ? 8000 : 600;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + worlds; seed++) {
        g_autofree char *xml = layout_jumble(seed);
        g_auto(Fixture) fixture = fixture_of(bare_world_from(xml), NORMAL_DIFFICULTY, NULL);
        g_autoptr(Diagnostics) diagnostics = diagnostics_create();
        g_autoptr(Proof) proof = prove_dungeon(fixture.dungeon, diagnostics);
        g_autoptr(Chronicle) chronicle = play(fixture.dungeon);
        if ((!chronicle->won && proof->winnable == WINNABLE_YES) || chronicle->turns > 20000)
            g_error("seed %d, after %d turns: %s\n%s", seed, (int)chronicle->turns,
                    chronicle->won ? "it won" : chronicle->why, xml);
        wins += chronicle->won;
    }
    g_assert_cmpint(wins, >, worlds / 10);
}

void add_random_world_tests(void) {
    g_test_add_func("/random-worlds/wins-what-can-be-won", test_wins_what_can_be_won);
}
