#include "studio.h"

#include "support/suite.h"

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    Studio *studio = studio_open();
    add_wall_tests(studio);
    add_secret_tests(studio);
    add_light_tests(studio);
    add_eye_tests(studio);
    add_feature_tests(studio);
    add_look_tests(studio);
    add_loading_tests(studio);
    add_actor_tests(studio);
    add_town_tests(studio);
    add_text_tests(studio);
    add_battle_tests();
    int status = g_test_run();
    studio_close(studio);
    return status;
}
