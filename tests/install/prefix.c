#include "prefix.h"

#include "support/process.h"
#include "support/suite.h"

#include <glib/gstdio.h>

void move(const char *from, const char *to) {
    g_autofree char *old_path = scratch_path(from);
    g_autofree char *new_path = scratch_path(to);
    g_assert_no_errno(g_rename(old_path, new_path));
}

void install_and_move(void) {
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
