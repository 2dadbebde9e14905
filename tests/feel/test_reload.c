// Real files are saved, but the clock is made up and there is no picture.
#include "app/reloader.h"
#include "base/error.h"
#include "support/process.h"
#include "support/suite.h"
#include "support/worlds.h"
#include "topics.h"
#include "ui/journal_screen.h"

#include <glib/gstdio.h>

#define FLOOR(name, rows, features)                                                                          \
    "<maps><map name='" name "'><walls>\n" rows "\n</walls>" features "</map></maps>"

// What is left of the quarter of a second once a frame has been drawn.
static const double SOON = 0.1;

typedef struct {
    Launch launch;
    Settings settings;
    Session *session;
    Reloader *reloader;
    double now;
    int reloads;
    const char *stage_fault;
} Desk;

static bool restage(void *data, G_GNUC_UNUSED const Map *map, GError **error) {
    Desk *desk = data;
    desk->reloads += !desk->stage_fault;
    return !desk->stage_fault || fail(error, "%s", desk->stage_fault);
}

static const char *notice(const Desk *desk) {
    return notices_text(session_notices(desk->session), 0);
}

// Wakes only when the reloader asks to be woken, as the window does.
static void pass(Desk *desk, double seconds) {
    ReloadTarget target = {&desk->launch, desk->session, restage, desk};
    double end = desk->now + seconds;
    while (reloader_next_time(desk->reloader) <= end) {
        desk->now = MAX(desk->now, reloader_next_time(desk->reloader));
        reloader_advance(desk->reloader, &target, desk->now);
    }
    desk->now = end;
}

static Desk *desk_open(const char *name) {
    g_autofree char *path = scratch_path(name);
    Desk *desk = g_new(Desk, 1);
    *desk = (Desk){.settings = settings_default(), .reloader = reloader_create(path)};
    Options options = {.worlds = (char *[]){path, NULL}, .difficulty = NORMAL_DIFFICULTY};
    g_assert_cmpint(launch_start(&desk->launch, &options), ==, EXIT_FINE);
    desk->session = session_create(desk->launch.game, &desk->settings, NULL);
    pass(desk, 1);
    return desk;
}

static void desk_close(Desk *desk) {
    session_destroy(desk->session);
    reloader_destroy(desk->reloader);
    launch_clear(&desk->launch);
    g_free(desk);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_close)

// Unlike scratch_write, which renames, this keeps the file's identity.
static void write_in_place(const char *name, const char *text) {
    g_autofree char *path = scratch_path(name);
    FILE *file = g_fopen(path, "w");
    g_assert_nonnull(file);
    fputs(text, file);
    fclose(file);
}

static void write_picture(const char *name) {
    scratch_write(name, "");
    g_autofree char *path = scratch_path(name);
    g_auto(Image) picture = image_create(4, 4);
    g_assert_true(image_save(&picture, path, NULL));
}

static void remove_file(const char *name) {
    g_autofree char *path = scratch_path(name);
    g_assert_no_errno(g_remove(path));
}

static void test_saves_of_each_kind(void) {
    scratch_write("a.xml", FLOOR("A", "..", ""));
    g_autoptr(Desk) desk = desk_open("a.xml");
    scratch_write("neighbour.xml", "not ours");
    pass(desk, 5);
    g_assert_cmpint(desk->reloads, ==, 0);
    scratch_write("a.xml", FLOOR("B", "..", ""));
    pass(desk, SOON);
    g_assert_cmpstr(desk->session->game->map->name, ==, "B");
    write_in_place("a.xml", FLOOR("B", "....", ""));
    pass(desk, SOON);
    g_assert_cmpint(desk->session->game->map->width, ==, 2);
    pass(desk, 5);
    g_assert_cmpint(desk->reloads, ==, 2);
}

static void test_half_a_save_is_not_seen(void) {
    scratch_write("w/a.xml", FLOOR("A", "..", ""));
    scratch_write("w/b.xml", FLOOR("B", "..", ""));
    g_autoptr(Desk) desk = desk_open("w");
    remove_file("w/a.xml");
    pass(desk, 0.4);
    for (const char *const *part = NAMES("", "<maps><map name='A'><wal"); *part; part++) {
        write_in_place("w/a.xml", *part);
        pass(desk, 0.4);
        g_assert_null(notice(desk));
    }
    g_assert_cmpint(desk->reloads, ==, 0);
    write_in_place("w/a.xml", FLOOR("A", "....", ""));
    pass(desk, SOON);
    g_assert_cmpint(desk->session->game->map->width, ==, 2);
}

static void test_files_come_and_go(void) {
    scratch_write("w/a.xml", FLOOR("A", "..", ""));
    g_autoptr(Desk) desk = desk_open("w");
    scratch_write("w/.a.xml.swp", "an editor's");
    scratch_write("w/.#a.xml", "an editor's");
    pass(desk, 1);
    g_assert_cmpint(desk->reloads, ==, 0);
    scratch_write("w/b.XML", FLOOR("B", "..", ""));
    pass(desk, 1);
    g_assert_cmpint(world_map_count(desk->launch.world), ==, 2);
    remove_file("w/a.xml");
    pass(desk, 1);
    g_assert_cmpstr(desk->session->game->map->name, ==, "B");
}

static void test_broken_save_shows_until_mended(void) {
    scratch_write("a.xml", FLOOR("A", "..", ""));
    g_autoptr(Desk) desk = desk_open("a.xml");
    scratch_write("a.xml", FLOOR("B", ".#", ""));
    pass(desk, 2 * SOON);
    assert_contains(notice(desk), "'#' is not a glyph");
    g_assert_cmpstr(desk->session->game->map->name, ==, "A");
    notices_dismiss(session_notices(desk->session));
    g_assert_null(notice(desk));
    notices_dismiss(session_notices(desk->session));
    pass(desk, 60);
    g_assert_nonnull(notice(desk));
    scratch_write("a.xml", FLOOR("B", "..", ""));
    pass(desk, SOON);
    g_assert_null(notice(desk));
    g_assert_cmpstr(desk->session->game->map->name, ==, "B");
}

static void test_pictures(void) {
    scratch_write("w/a.xml", FLOOR("A", "..", ""));
    g_autoptr(Desk) desk = desk_open("w/a.xml");
    scratch_write("w/a.xml", FLOOR("A", "..", "<paint at='0,0' wall='art/moss.png'/>"));
    pass(desk, 1);
    assert_contains(notice(desk), "moss.png");
    const char *const *saves = NAMES("w/art/moss.png", "w/art/moss.png", "w/art/moss-normal.png");
    for (int i = 0; saves[i]; i++) {
        write_picture(saves[i]);
        pass(desk, SOON);
        g_assert_cmpint(desk->reloads, ==, i + 1);
        g_assert_null(notice(desk));
    }
}

static void write_sound(const char *name) {
    g_autofree char *bytes = NULL, *path = scratch_path(name);
    size_t size = 0;
    g_assert_true(g_file_get_contents(SOURCE_FOLDER "/data/sounds/effects/bell.ogg", &bytes, &size, NULL));
    g_assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
}

static void test_sounds(void) {
    scratch_write("w/a.xml", FLOOR("A", "..", ""));
    g_autoptr(Desk) desk = desk_open("w");
    scratch_write("w/theme.xml", "<rules><theme name='gaol' ambience='mill.ogg'/></rules>");
    pass(desk, 1);
    assert_contains(notice(desk), "mill.ogg");
    for (int save = 1; save <= 2; save++) {
        write_sound("w/mill.ogg");
        pass(desk, SOON);
        g_assert_cmpint(desk->reloads, ==, save);
        g_assert_null(notice(desk));
    }
    scratch_write("w/mill.ogg", "not a sound");
    pass(desk, 1);
    assert_contains(notice(desk), "cannot be read as Ogg Vorbis");
}

static void test_journal_stays_open(void) {
    scratch_write("w/a.xml", FLOOR("A", "..", ""));
    g_autoptr(Desk) desk = desk_open("w");
    session_handle(desk->session, (InputEvent){.kind = INPUT_PRESS, .control = CONTROL_J},
                   screen_of_pixels(1280, 720));
    scratch_write("w/quest.xml", "<rules><quest name='q' title='Q'><step>Go.</step></quest></rules>");
    pass(desk, SOON);
    g_assert_cmpint(desk->reloads, ==, 1);
    g_assert_true(interface_top_screen(desk->session->interface, desk->session->game) == &journal_screen);
}

static void test_fault_of_the_stage_keeps_the_old_world(void) {
    scratch_write("a.xml", FLOOR("A", "..", ""));
    g_autoptr(Desk) desk = desk_open("a.xml");
    desk->stage_fault = "x.frag does not compile: 0:3(1): warning: unused\n0:12(5): error: `oops' undeclared";
    scratch_write("a.xml", FLOOR("B", "..", ""));
    pass(desk, 1);
    g_assert_cmpstr(notice(desk), ==, "the shader does not compile: `oops' undeclared");
    g_assert_cmpstr(desk->session->game->map->name, ==, "A");
}

static void await_notice(Desk *desk, const char *part) {
    for (int waited = 0; !notice(desk) && waited < PATIENCE_SECONDS * 100; waited++) {
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
        pass(desk, SOON);
    }
    g_assert_nonnull(notice(desk));
    assert_contains(notice(desk), part);
}

static void test_proof_follows_the_start_and_each_save(void) {
    scratch_write("a.xml", FLOOR("A", "..|.", "<goal at='1,0'/>"));
    g_autoptr(Desk) desk = desk_open("a.xml");
    await_notice(desk, "goal");
    notices_dismiss(session_notices(desk->session));
    g_assert_null(notice(desk));
    for (int i = 0; i < 20; i++) {
        scratch_write("a.xml",
                      i % 2 ? FLOOR("A", "....|.", "<key at='2,0' name='k'/>") : FLOOR("A", "..>.", ""));
        pass(desk, 2 * SOON);
    }
    await_notice(desk, "key");
}

void add_reload_tests(void) {
    g_test_add_func("/reload/saves-of-each-kind", test_saves_of_each_kind);
    g_test_add_func("/reload/half-a-save-is-not-seen", test_half_a_save_is_not_seen);
    g_test_add_func("/reload/files-come-and-go", test_files_come_and_go);
    g_test_add_func("/reload/broken-save-shows-until-mended", test_broken_save_shows_until_mended);
    g_test_add_func("/reload/pictures", test_pictures);
    g_test_add_func("/reload/sounds", test_sounds);
    g_test_add_func("/reload/journal-stays-open", test_journal_stays_open);
    g_test_add_func("/reload/fault-of-the-stage-keeps-the-old-world",
                    test_fault_of_the_stage_keeps_the_old_world);
    g_test_add_func("/reload/proof-follows-the-start-and-each-save",
                    test_proof_follows_the_start_and_each_save);
}
