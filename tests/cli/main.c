#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_bench_tests();
    add_calls_tests();
    add_check_tests();
    add_draw_tests();
    add_run_tests();
    add_shot_tests();
    add_terminal_tests();
    add_toolkit_tests();
    add_tutorial_tests();
    return g_test_run();
}
