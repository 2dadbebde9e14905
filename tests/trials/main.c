#include "base/text.h"
#include "support/suite.h"
#include "trials.h"

int trial_count(int usual) {
    gint64 count = usual;
    if (g_getenv("TRIALS") && !g_ascii_string_to_signed(g_getenv("TRIALS"), 10, 1, G_MAXINT, &count, NULL))
        g_error("TRIALS must be a number, from 1 up");
    return (int)count;
}

bool trial_has_desktop(void) {
    for (const char *const *tool = NAMES("Xvfb", "xdotool"); *tool; tool++) {
        g_autofree char *path = g_find_program_in_path(*tool);
        if (!path) {
            g_test_skip("Xvfb or xdotool is not installed");
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_kill_tests();
    add_full_disk_tests();
    add_lost_file_tests();
    add_memory_tests();
    add_monkey_tests();
    return g_test_run();
}
