#include "desktop.h"

#include "save/settings.h"
#include "support/json.h"
#include "support/suite.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

Desktop *desktop_create(void) {
    // At a first start, the card of keys would take the first press.
    g_autofree char *in_home = settings_path();
    g_autofree char *settings = scratch_path(in_home);
    if (!g_file_test(settings, G_FILE_TEST_EXISTS))
        scratch_write(settings, "<settings/>");
    Desktop *desktop = g_new0(Desktop, 1);
    g_autofree char *screen = g_strdup_printf("%dx%dx24", SCREEN_WIDTH, SCREEN_HEIGHT);
    // It picks a free display and prints its number when it is ready. Without -noreset it would forget the
    // keyboard layout as soon as setxkbmap had gone. Key repeat is put off, so that a slow tap stays one
    // press.
    desktop->server = process_start(
        &(Call){.program = "Xvfb",
                .arguments = NAMES("-displayfd", "1", "-screen", "0", screen, "-fbdir", ".", "-nocursor",
                                   "-noreset", "-ardelay", "60000", "-nolisten", "tcp")});
    g_autofree char *number = process_read_line(&desktop->server);
    g_assert_nonnull(number);
    desktop->display = g_strconcat(":", number, NULL);
    return desktop;
}

void desktop_destroy(Desktop *desktop) {
    process_clear(&desktop->game);
    process_clear(&desktop->server);
    g_free(desktop->display);
    g_free(desktop->window);
    g_free(desktop);
}

char *desktop_output(const Desktop *desktop, const char *program, const char *const *arguments) {
    g_auto(Outcome) outcome =
        call_run(&(Call){.program = program, .arguments = arguments, .display = desktop->display});
    assert_status(outcome, 0);
    return g_strchomp(g_steal_pointer(&outcome.out));
}

void desktop_run(const Desktop *desktop, const char *program, const char *const *arguments) {
    g_free(desktop_output(desktop, program, arguments));
}

void desktop_launch(Desktop *desktop, const char *const *arguments) {
    desktop->game =
        process_start(&(Call){.arguments = arguments, .display = desktop->display, .loads_gl = true});
    desktop_next_pose(desktop);
    g_free(desktop->window);
    desktop->window =
        desktop_output(desktop, "xdotool", NAMES("search", "--sync", "--onlyvisible", "--name", "Cad Anam"));
    xdotool(desktop, "windowfocus", "--sync", desktop->window);
}

void desktop_start(Desktop *desktop, const char *world) {
    g_autofree char *size = g_strdup_printf("--size=%dx%d", WINDOW_WIDTH, WINDOW_HEIGHT);
    const char *const arguments[] = {"play", "--trace", "--quality=low", size, world, NULL};
    desktop_launch(desktop, world ? arguments : arguments + 1);
}

void desktop_play(Desktop *desktop, const char *world) {
    scratch_write("world.xml", world);
    desktop_start(desktop, "world.xml");
}

void desktop_pause(const Desktop *desktop) {
    int status = 0;
    g_assert_no_errno(kill(desktop->game.id, SIGSTOP));
    g_assert_no_errno(waitpid(desktop->game.id, &status, WUNTRACED));
    g_assert_true(WIFSTOPPED(status));
}

void desktop_resume(const Desktop *desktop) {
    g_assert_no_errno(kill(desktop->game.id, SIGCONT));
}

// On a busy machine xdotool may hold the key for longer than a step, which would rightly make two.
// A paused game finds the press and the release waiting together.
void desktop_tap(const Desktop *desktop, const char *key) {
    desktop_pause(desktop);
    xdotool(desktop, "key", key);
    desktop_resume(desktop);
}

const char *desktop_next_pose(const Desktop *desktop) {
    g_autofree char *line = process_read_line(&desktop->game);
    g_assert_nonnull(line);
    g_autoptr(cJSON) state = json_parse(line);
    g_autofree char *pose = state_pose(state);
    return g_intern_string(pose);
}

void desktop_await_exit(Desktop *desktop) {
    g_autofree char *line = process_read_line(&desktop->game);
    g_assert_cmpstr(line, ==, NULL);
    g_assert_cmpint(process_finish(&desktop->game), ==, 0);
}

void desktop_quit(Desktop *desktop) {
    desktop_tap(desktop, "Escape");
    desktop_tap(desktop, "Up");
    desktop_tap(desktop, "Return");
    desktop_await_exit(desktop);
}

void desktop_assert_next_has(const Desktop *desktop, const char *words) {
    g_autofree char *line = process_read_line(&desktop->game);
    g_assert_nonnull(line);
    if (!strstr(line, words))
        g_error("%s is not in %s", words, line);
}
