#include "studio.h"

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    Studio *studio = studio_open();
    add_wall_tests(studio);
    add_secret_tests(studio);
    add_light_tests(studio);
    add_eye_tests(studio);
    add_text_tests(studio);
    int status = g_test_run();
    studio_close(studio);
    return status;
}
