// The installed game, moved from where it was put and started from somewhere else.
#include "support/process.h"
#include "support/suite.h"

#include <glib/gstdio.h>

#define PREFIX "moved prefix"
#define INSTALLED(name) PREFIX "/" DATA_FOLDER "/" name

static void move(const char *from, const char *to) {
    g_autofree char *old_path = scratch_path(from);
    g_autofree char *new_path = scratch_path(to);
    g_assert_no_errno(g_rename(old_path, new_path));
}

static void install_and_move(void) {
    g_autofree char *prefix = scratch_path("prefix");
    g_auto(Outcome) outcome = call_run(
        &(Call){.program = CMAKE_PROGRAM, .arguments = NAMES("--install", BUILD_FOLDER, "--prefix", prefix)});
    assert_status(outcome, 0);
    // A link would lead back to the checkout.
    g_auto(Outcome) links = call_run(&(Call){.program = "find", .arguments = NAMES("prefix", "-type", "l")});
    assert_status(links, 0);
    g_assert_cmpstr(links.out, ==, "");
    move("prefix", PREFIX);
}

static Outcome shoot_with(const char *program, const char *name) {
    return call_run(&(Call){
        .program = program, .arguments = NAMES("shot", "--size=160x90", "--out", name), .loads_gl = true});
}

static Outcome shoot_installed(void) {
    g_autofree char *program = scratch_path(PREFIX "/" BIN_FOLDER "/cadanam");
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

int main(int argc, char **argv) {
    suite_start(&argc, &argv);
    g_test_add_func("/install/draws-its-campaign", test_draws_its_campaign);
    g_test_add_func("/install/ships-all-its-data", test_ships_all_its_data);
    g_test_add_func("/install/reads-only-installed-files", test_reads_only_installed_files);
    return g_test_run();
}
