#include "wander.h"

#include "game/choices.h"

Command random_command(const Game *game, Rng *rng) {
    if (game->mode == MODE_EXPLORE) {
        int roll = rng_below(rng, 20);
        CommandKind kind = roll == 0 ? COMMAND_CAMP : roll < 4 ? COMMAND_USE : COMMAND_GO;
        return (Command){.kind = kind, .direction = rng_below(rng, DIRECTION_COUNT)};
    }
    g_autoptr(GArray) choices = game_choices(game);
    g_assert_cmpuint(choices->len, >, 0);
    for (;;) {
        CommandKind kind = rng_below(rng, COMMAND_KIND_COUNT);
        int first = rng_below(rng, (int)choices->len);
        for (guint i = 0; i < choices->len; i++)
            if (g_array_index(choices, Command, (first + i) % choices->len).kind == kind)
                return g_array_index(choices, Command, (first + i) % choices->len);
    }
}
