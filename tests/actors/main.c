#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_toy_tests();
    add_roamer_tests();
    add_keeping_tests();
    add_fault_tests();
    return g_test_run();
}
