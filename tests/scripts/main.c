// Lua scripts: their triggers, verbs, sandbox, faults and saving; and `cadanam test`.
#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    add_trigger_tests();
    add_verb_tests();
    add_promise_tests();
    add_sandbox_tests();
    add_fault_tests();
    add_saving_tests();
    add_command_tests();
    add_docs_tests();
    add_story_tests();
    return g_test_run();
}
