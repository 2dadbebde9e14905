#include "support/suite.h"
#include "topics.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    g_setenv("ALSOFT_DRIVERS", "null", TRUE);
    add_file_tests();
    add_mixer_tests();
    add_earshot_tests();
    add_event_tests();
    add_own_file_tests();
    add_volume_tests();
    add_speaker_tests();
    return g_test_run();
}
