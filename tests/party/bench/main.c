// Times each command of random play, by its kind. Usage: party_bench
#include "game/command_text.h"
#include "party/wanderer.h"
#include "support/timing.h"
#include "support/worlds.h"

#include <stdio.h>

enum { TURNS = 30000 };

static void print_times(const char *name, int level, GArray *times) {
    printf("%-28s %5d %8u %8.1f %8.1f\n", name, level, times->len, percentile(times, 50),
           percentile(times, 99));
    g_array_unref(times);
}

static void time_level(int level) {
    static const char *const names[] = {"step, camp or house", "one turn of battle",
                                        "whole round (auto, repeat)"};
    GArray *times[G_N_ELEMENTS(names)];
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        times[i] = g_array_new(FALSE, FALSE, sizeof(double));
    g_autofree char *xml = proving_ground(0, level);
    g_auto(Fixture) fixture = fixture_of(world_from(xml), NORMAL_DIFFICULTY, NULL);
    fixture.game->combat = COMBAT_NORMAL;
    Rng dice = {1};
    for (int turn = 0; turn < TURNS; turn++) {
        g_autofree char *text = wanderer_choose(fixture.game, &dice);
        Command command;
        g_free(command_read(game_rules(fixture.game), text, &command));
        int kind = (fixture.game->mode == MODE_BATTLE) +
                   (command.kind == COMMAND_AUTO || command.kind == COMMAND_REPEAT);
        double start = cpu_microseconds();
        game_apply(fixture.game, command);
        g_array_append_vals(times[kind], &(double){cpu_microseconds() - start}, 1);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        print_times(names[i], level, times[i]);
}

int main(void) {
    printf("%-28s %5s %8s %8s %8s\n", "CPU microseconds", "Level", "Count", "Median", "99%");
    time_level(2);
    time_level(30);
    return 0;
}
