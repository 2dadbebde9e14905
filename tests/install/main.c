// The installed game, moved from where it was put and started from somewhere else.
#include "prefix.h"
#include "support/process.h"
#include "support/suite.h"

#include <unistd.h>

static Outcome shoot_with(const char *program, const char *name) {
    return call_run(&(Call){
        .program = program, .arguments = NAMES("shot", "--size=160x90", "--out", name), .loads_gl = true});
}

static Outcome shoot_installed(void) {
    g_autofree char *program = scratch_path(INSTALLED_PROGRAM);
    return shoot_with(program, "installed.png");
}

static void test_draws_its_campaign(void) {
    install_and_move();
    g_auto(Outcome) installed = shoot_installed();
    assert_status(installed, 0);
    g_auto(Outcome) built = shoot_with(GAME_PROGRAM, "built.png");
    assert_status(built, 0);
    g_auto(Outcome) compared =
        call_run(&(Call){.program = "cmp", .arguments = NAMES("installed.png", "built.png")});
    assert_status(compared, 0);
}

static void test_ships_all_its_data(void) {
    install_and_move();
    g_auto(Outcome) compared = call_run(
        &(Call){.program = "diff", .arguments = NAMES("-r", SOURCE_FOLDER "/data", INSTALLED("data"))});
    assert_status(compared, 0);
}

// The checkout still has each of these, so the game would not miss one if it looked there.
static void test_reads_only_installed_files(void) {
    install_and_move();
    const char *const *names = NAMES(INSTALLED("textures/ui/compass.png"), INSTALLED("shaders/sprite.frag"),
                                     INSTALLED("fonts/EBGaramond12-Italic.otf"), INSTALLED("maps/campaign"),
                                     INSTALLED("textures/skies"));
    for (; *names; names++) {
        move(*names, "aside");
        g_auto(Outcome) outcome = shoot_installed();
        assert_status(outcome, 1);
        assert_contains(outcome.err, *names);
        move("aside", *names);
    }
}

static void test_runs_through_a_link_on_the_path(void) {
    install_and_move();
    g_autofree char *link = scratch_path("crawl");
    g_assert_no_errno(symlink(INSTALLED_PROGRAM, link));
    g_autofree char *path = g_strconcat("PATH=", scratch_folder(), NULL);
    g_auto(Outcome) made =
        call_run(&(Call){.program = "env", .arguments = NAMES(path, "crawl", "new", "mon cachot é")});
    assert_status(made, 0);
    g_auto(Outcome) checked =
        call_run(&(Call){.program = "env", .arguments = NAMES(path, "crawl", "check", "mon cachot é")});
    assert_status(checked, 0);
    assert_contains(checked.out, "It can be won");
}

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    g_test_add_func("/install/draws-its-campaign", test_draws_its_campaign);
    g_test_add_func("/install/ships-all-its-data", test_ships_all_its_data);
    g_test_add_func("/install/reads-only-installed-files", test_reads_only_installed_files);
    g_test_add_func("/install/runs-through-a-link-on-the-path", test_runs_through_a_link_on_the_path);
    add_package_tests();
    return g_test_run();
}
