// Times a turn in a hall of patrols, wanderers, braziers and pots. Usage: actors_bench
#include "support/timing.h"
#include "support/worlds.h"

#include <stdio.h>

enum { SIDE = 128, TURNS = 2000 };

static char *hall(int count) {
    static const char *const kinds[] = {"is='patrol' front='sump-rat'", "is='wanderer' front='sump-rat'",
                                        "is='patrol' front='sump-rat'", "is='pot'", "is='bouncing-fire'"};
    GString *xml = g_string_new("<maps><map name='Hall'><walls>");
    for (int i = 0; i < SIDE * SIDE; i++)
        g_string_append(xml, i % SIDE == SIDE - 1 ? "..\n" : "..");
    g_string_append(xml, "</walls><start at='64,64'/>");
    Rng dice = {1};
    for (int i = 0; i < count; i++) {
        int cell = rng_below(&dice, SIDE * SIDE);
        g_string_append_printf(xml, "<actor %s at='%d,%d' facing='%s'/>",
                               i % 50 == 0 ? "is='brazier'" : kinds[i % 5], cell % SIDE, cell / SIDE,
                               direction_name(rng_below(&dice, DIRECTION_COUNT)));
    }
    g_string_append(xml, "</map></maps>");
    return g_string_free(xml, FALSE);
}

static void time_hall(int count) {
    g_autofree char *xml = hall(count);
    g_auto(Fixture) fixture = fixture_of(world_from(xml), NORMAL_DIFFICULTY, NULL);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    Rng dice = {2};
    for (int tries = 0; tries < 10 * TURNS && times->len < TURNS; tries++) {
        while (fixture.game->mode == MODE_BATTLE)
            game_apply(fixture.game, (Command){.kind = COMMAND_FLEE});
        Command step = {.kind = COMMAND_GO, .direction = rng_below(&dice, DIRECTION_COUNT)};
        Cell before = fixture.game->pose.cell;
        double start = cpu_microseconds();
        game_apply(fixture.game, step);
        double taken = cpu_microseconds() - start;
        // A bump takes no turn.
        if (cell_equal(before, fixture.game->pose.cell))
            game_apply(fixture.game, (Command){.kind = COMMAND_STRIKE});
        else
            g_array_append_val(times, taken);
    }
    printf("%8d %8d %8.1f %8.1f\n", count, troupe_count(game_troupe(fixture.game)), percentile(times, 50),
           percentile(times, 99));
}

int main(void) {
    printf("%8s %8s %8s %8s  (CPU microseconds a turn)\n", "Placed", "At end", "Median", "99%");
    time_hall(100);
    time_hall(1000);
    time_hall(MAP_MAX_ACTORS);
    return 0;
}
