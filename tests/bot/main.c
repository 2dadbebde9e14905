#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_exploring_tests();
    add_housekeeping_tests();
    add_command_tests();
    add_random_world_tests();
    add_campaign_tests();
    return g_test_run();
}
