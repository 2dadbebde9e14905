// Times a turn in which so many scripts tick, each reading the party and counting in a variable.
// Usage: scripts_bench
#include "script/interpreter.h"
#include "support/timing.h"
#include "support/worlds.h"

#include <stdio.h>

enum { TURNS = 2000 };

static void time_turns(int count, const char *lua, const char *label) {
    g_autoptr(GString) xml = g_string_new("<maps><map name='Hall'><walls>|_._</walls>");
    for (int i = 0; i < count; i++)
        g_string_append_printf(xml, "<script on='tick'>%s</script>", lua);
    g_string_append(xml, "</map></maps>");
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = world_from(xml->str);
    if (count > 0)
        scripts_compile(world, true, diagnostics);
    g_auto(Fixture) fixture = fixture_of(world, NORMAL_DIFFICULTY, NULL);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (int turn = 0; turn < TURNS; turn++) {
        double start = cpu_microseconds();
        game_apply(fixture.game, (Command){.kind = COMMAND_WAIT});
        double taken = cpu_microseconds() - start;
        g_array_append_val(times, taken);
    }
    printf("%8d %-9s %8.1f %8.1f\n", count, label, percentile(times, 50), percentile(times, 99));
}

int main(void) {
    static const char counting[] = "if gold() >= 0 then vars.n = (vars.n or 0) + roll(6) end";
    printf("%8s %-9s %8s %8s  (CPU microseconds a turn)\n", "Scripts", "", "Median", "99%");
    time_turns(0, counting, "");
    time_turns(100, counting, "counting");
    time_turns(1000, counting, "counting");
    time_turns(1, "while true do end", "endless");
    return 0;
}
