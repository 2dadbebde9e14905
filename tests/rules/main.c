#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_atlas_tests();
    add_barriers_tests();
    add_chart_tests();
    add_commands_tests();
    add_direction_tests();
    add_doors_tests();
    add_hazards_tests();
    add_links_tests();
    add_steps_tests();
    add_travel_tests();
    add_carry_over_tests();
    return g_test_run();
}
