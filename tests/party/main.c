#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_blow_tests();
    add_effect_tests();
    add_round_tests();
    add_monster_tests();
    add_growth_tests();
    add_town_tests();
    add_field_tests();
    add_command_tests();
    add_random_play_tests();
    add_recording_tests();
    return g_test_run();
}
