#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_command_tests();
    add_depth_tests();
    add_floor_tests();
    add_growth_tests();
    add_watch_tests();
    return g_test_run();
}
