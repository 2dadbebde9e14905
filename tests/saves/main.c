#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_round_trip_tests();
    add_edit_tests();
    add_damage_tests();
    add_folder_tests();
    add_command_tests();
    add_endless_tests();
    add_score_tests();
    add_released_tests();
    add_twin_tests();
    add_campaign_tests();
    add_burnt_tests();
    return g_test_run();
}
