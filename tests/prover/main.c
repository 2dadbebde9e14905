#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_command_tests();
    add_docs_tests();
    add_faults_tests();
    add_properties_tests();
    add_scale_tests();
    return g_test_run();
}
