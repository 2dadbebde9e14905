#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    for (const char *const *tool = NAMES("Xvfb", "xdotool", "setxkbmap", "xprop"); *tool; tool++) {
        g_autofree char *path = g_find_program_in_path(*tool);
        if (!path) {
            g_print("1..0 # SKIP %s is not installed\n", *tool);
            return EXIT_SKIPPED;
        }
    }
    add_battle_tests();
    add_camp_tests();
    add_map_tests();
    add_menu_tests();
    add_screen_tests();
    add_title_tests();
    add_walking_tests();
    add_reload_tests();
    return g_test_run();
}
