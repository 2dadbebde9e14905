// A limit on the size of files stands in for a full disk. Each round runs out of room at another byte.
#include "../feel/table.h"
#include "platform/system.h"
#include "save/scores.h"
#include "support/process.h"
#include "support/suite.h"
#include "trials.h"
#include "ui/report_screen.h"
#include "ui/toast.h"

#include <errno.h>
#include <sys/resource.h>

#define WORLD (SOURCE_FOLDER "/tests/saves/world.xml")

static void leave_room(rlim_t bytes) {
    struct rlimit limit;
    system_survive_size_limit();
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &limit));
    limit.rlim_cur = MIN(bytes, limit.rlim_max);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
}

static void leave_less_room_than(const char *text, GRand *dice) {
    leave_room((rlim_t)g_rand_int_range(dice, 0, (int)strlen(text) * 9 / 10));
}

static void assert_unharmed(const char *path, const char *before) {
    g_autofree char *after = read_text(path);
    g_assert_cmpstr(after, ==, before);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));)
        g_assert_true(g_str_has_suffix(name, ".xml") || g_str_has_suffix(name, ".xml.bak"));
}

static void assert_told_and_put_away(Table *table) {
    g_assert_true(table_top(table) == &report_screen);
    const ReportScreen *report = interface_state(table->session->interface, &report_screen);
    g_assert_cmpstr(report->title, ==, "The game was not saved");
    assert_contains(g_ptr_array_index(report->sentences, 0), g_strerror(EFBIG));
    tap(table, CONTROL_ENTER);
}

static void test_saves(void) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(Table) table = table_open(WORLD, false);
    tap(table, CONTROL_F7);
    g_autoptr(GPtrArray) saves = shelf_list(table->session->interface->shelf);
    const char *path = ((const SaveEntry *)saves->pdata[0])->path;
    for (int round = 0; round < trial_count(4); round++) {
        g_autofree char *before = read_text(path);
        leave_less_room_than(before, dice);
        tap(table, CONTROL_E);
        if (round % 2)
            g_assert_false(steward_take_leave(table->steward));
        else
            tap(table, CONTROL_F7);
        leave_room(RLIM_INFINITY);
        assert_told_and_put_away(table);
        assert_unharmed(path, before);
        tap(table, CONTROL_F7);
        g_assert_cmpstr(toast_text(table->session->interface), ==, "Saved");
        g_auto(SaveFile) file = save_file_read(path);
        g_assert_cmpint(file.snapshot->pose.facing, ==, table->launch.game->pose.facing);
    }
}

static void test_settings(void) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    g_autofree char *path = scratch_path("settings.xml");
    Settings settings = settings_default();
    g_assert_true(settings_save(&settings, path, NULL));
    for (int round = 0; round < trial_count(4); round++) {
        g_autofree char *before = read_text(path);
        g_autoptr(GError) error = NULL;
        settings.volumes.percent[VOLUME_MASTER] = round % 2 * FULL_VOLUME;
        leave_less_room_than(before, dice);
        settings_save(&settings, path, &error);
        leave_room(RLIM_INFINITY);
        assert_contains(error ? error->message : NULL, g_strerror(EFBIG));
        assert_unharmed(path, before);
        g_assert_true(settings_save(&settings, path, NULL));
        g_autoptr(Diagnostics) faults = diagnostics_create();
        g_assert_cmpint(settings_load(path, faults).volumes.percent[VOLUME_MASTER], ==,
                        round % 2 * FULL_VOLUME);
    }
}

static void test_scores(void) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    g_autofree char *path = scratch_path("scores.xml");
    Score score = {.points = 1, .depth = 1};
    int place = 0;
    g_assert_true(scores_record(path, &score, &place, NULL));
    for (int round = 0; round < trial_count(4); round++) {
        g_autofree char *before = read_text(path);
        g_autoptr(GError) error = NULL;
        score.points++;
        leave_less_room_than(before, dice);
        scores_record(path, &score, &place, &error);
        leave_room(RLIM_INFINITY);
        assert_contains(error ? error->message : NULL, g_strerror(EFBIG));
        assert_unharmed(path, before);
        g_assert_true(scores_record(path, &score, &place, NULL));
        g_assert_cmpint(scores_read(path).tables[score.combat][0].points, ==, score.points);
    }
}

// The limit's signal would kill a program that did not expect it.
static void test_run_goes_on(void) {
    g_auto(Process) game = process_start(&(Call){.arguments = NAMES("run", WORLD)});
    g_free(process_read_line(&game));
    for (int has_room = 0; has_room <= 1; has_room++) {
        const rlim_t plenty = 1 << 20;
        g_assert_no_errno(prlimit(game.id, RLIMIT_FSIZE, &(struct rlimit){has_room * plenty, plenty}, NULL));
        process_write(&game, "save slot.xml\n");
        g_autofree char *state = process_read_line(&game);
        assert_holds(G_STRLOC, state, "cannot write slot.xml: File too large", !has_room);
    }
    g_assert_cmpint(process_finish(&game), ==, 0);
}

void add_full_disk_tests(void) {
    g_test_add_func("/full-disk/saves", test_saves);
    g_test_add_func("/full-disk/settings", test_settings);
    g_test_add_func("/full-disk/scores", test_scores);
    g_test_add_func("/full-disk/run-goes-on", test_run_goes_on);
}
