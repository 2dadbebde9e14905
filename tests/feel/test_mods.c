// The title's list of worlds, with real files and the real program to read them.
// NOLINTNEXTLINE(bugprone-reserved-identifier): POSIX asks for this name.
#define _POSIX_C_SOURCE 200809L

#include "support/process.h"
#include "support/suite.h"
#include "table.h"
#include "topics.h"
#include "ui/report_screen.h"
#include "ui/title_screen.h"
#include "ui/worlds_screen.h"

#include <glib/gstdio.h>
#include <math.h>
#include <unistd.h>

#define CAMPAIGN SOURCE_FOLDER "/tests/saves/world.xml"
#define MODS ".local/share/cadanam/mods/"
#define MOD(attributes, map, more)                                                                           \
    "<maps " attributes "><map name='" map "'><walls>........</walls>" more "</map></maps>"

static const Mod *mod_at(const Table *table, guint index) {
    g_assert_cmpuint(index, <, table->session->interface->mods->len);
    return g_ptr_array_index(table->session->interface->mods, index);
}

static void await_reading(Table *table, guint index) {
    for (int i = 0; mod_at(table, index)->state == MOD_UNREAD; i++) {
        g_assert_cmpint(i, <, PATIENCE_SECONDS * 100);
        g_usleep(G_USEC_PER_SEC / 100);
        steward_advance(table->steward, 0);
    }
}

static void click_item(Table *table, TitleItem item) {
    table_click(table, title_item_place(table->session->interface->screen, item));
}

static void read_all(Table *table) {
    steward_advance(table->steward, 1);
    for (guint i = 0; i < table->session->interface->mods->len; i++)
        await_reading(table, i);
}

static Table *table_in_list(void) {
    Table *table = table_open(CAMPAIGN, true);
    click_item(table, TITLE_WORLDS);
    read_all(table);
    return table;
}

// From the title. The campaign is row 0.
static void choose_world(Table *table, int row) {
    click_item(table, TITLE_WORLDS);
    read_all(table);
    table_click(table, worlds_row_place(table->session->interface, row));
    g_assert_true(table_top(table) == &title_screen);
}

static void play_and_leave(Table *table, Control move) {
    click_item(table, TITLE_NEW_GAME);
    tap(table, CONTROL_ENTER, CONTROL_ENTER, CONTROL_F1, move);
    g_assert_null(table_top(table));
    table_choose_in_menu(table, "Quit to title");
}

static void assert_continues(Table *table, const char *map, Direction facing) {
    click_item(table, TITLE_CONTINUE);
    g_assert_null(table_top(table));
    g_assert_cmpstr(table->launch.game->map->name, ==, map);
    g_assert_cmpint(table->launch.game->pose.facing, ==, facing);
    table_choose_in_menu(table, "Quit to title");
}

static const char *faults_of(const Table *table, guint index) {
    const Mod *mod = mod_at(table, index);
    g_assert_cmpint(mod->state, ==, MOD_BROKEN);
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < mod->faults->len; i++)
        g_string_append_printf(all, "%s\n", (const char *)g_ptr_array_index(mod->faults, i));
    return g_intern_string(all->str);
}

static void make_link(const char *name, const char *target) {
    g_autofree char *path = scratch_path(name);
    g_autofree char *whole = scratch_path(target);
    g_assert_no_errno(symlink(whole, path));
}

static void test_each_has_its_own_saves(void) {
    scratch_write(MODS "a/1.xml", MOD("title='Twin'", "Attic", "<start at='0,0' facing='north'/>"));
    scratch_write(MODS "a.xml", MOD("title='Twin'", "Barn", "<start at='0,0' facing='north'/>"));
    g_autoptr(Table) table = table_open(CAMPAIGN, true);
    play_and_leave(table, CONTROL_X);
    choose_world(table, 1);
    click_item(table, TITLE_CONTINUE);
    g_assert_true(table_top(table) == &title_screen);
    play_and_leave(table, CONTROL_E);
    choose_world(table, 2);
    play_and_leave(table, CONTROL_Q);
    assert_continues(table, "Barn", DIRECTION_WEST);
    choose_world(table, 0);
    assert_continues(table, "Hamlet", DIRECTION_SOUTH);

    scratch_write(MODS "a/1.xml", MOD("title='Twin II'", "Attic", "<goal at='3,0'/>"));
    choose_world(table, 1);
    g_assert_cmpstr(table->launch.world->title, ==, "Twin II");
    assert_continues(table, "Attic", DIRECTION_EAST);
}

static void test_broken_one_is_listed_and_harms_no_other(void) {
    scratch_write(MODS "bad/1.xml", MOD("", "Attic", ""));
    scratch_write(MODS "bad/2.xml", "<maps>\n<map name='B'>\n  <walls>..x.</walls></map></maps>");
    scratch_write(MODS "good.xml", MOD("", "Barn", ""));
    scratch_write(MODS "lua/1.xml", MOD("", "C", "<script at='0,0' on='use' file='s.lua'/>"));
    scratch_write(MODS "lua/s.lua", "say('a')\nend");
    scratch_write(MODS "packed.zip", "PK");
    g_autoptr(Table) table = table_in_list();
    g_assert_true(g_str_has_prefix(faults_of(table, 0), "bad/2.xml:3:12: error"));
    g_assert_true(g_str_has_prefix(faults_of(table, 2), "lua/s.lua:2:1: error"));
    assert_contains(faults_of(table, 3), "unpack it");
    tap(table, CONTROL_DOWN, CONTROL_ENTER);
    g_assert_true(table_top(table) == &worlds_screen);
    tap(table, CONTROL_DOWN, CONTROL_ENTER);
    g_assert_cmpstr(table->launch.world->title, ==, "good");

    click_item(table, TITLE_WORLDS);
    scratch_write(MODS "bad/2.xml", MOD("", "B", ""));
    read_all(table);
    g_assert_cmpint(mod_at(table, 0)->map_count, ==, 2);
}

static void test_one_that_breaks_after_it_is_listed_is_refused(void) {
    scratch_write(MODS "a.xml", MOD("", "Attic", ""));
    g_autoptr(Table) table = table_in_list();
    tap(table, CONTROL_DOWN);
    scratch_write(MODS "a.xml", "<maps>");
    tap(table, CONTROL_ENTER);
    g_assert_true(table_top(table) == &report_screen);
    g_assert_cmpstr(table->launch.game->map->name, ==, "Hamlet");
    g_assert_null(table->session->interface->mod_name);
}

static void test_they_come_and_go_under_the_focus(void) {
    scratch_write(MODS "m.xml", MOD("", "Mill", ""));
    g_autoptr(Table) table = table_open(CAMPAIGN, true);
    tap(table, CONTROL_PAD_DPAD_UP, CONTROL_PAD_DPAD_UP, CONTROL_PAD_DPAD_UP, CONTROL_PAD_DPAD_UP,
        CONTROL_PAD_A, CONTROL_PAD_DPAD_DOWN);
    scratch_write(MODS "a.xml", MOD("", "Attic", ""));
    scratch_write(MODS "notes.txt", "");
    scratch_write(MODS ".hidden/a.xml", "");
    read_all(table);
    g_assert_cmpuint(table->session->interface->mods->len, ==, 2);
    tap(table, CONTROL_PAD_A);
    g_assert_cmpstr(table->launch.game->map->name, ==, "Mill");

    tap(table, CONTROL_PAD_DPAD_UP, CONTROL_PAD_DPAD_UP, CONTROL_PAD_DPAD_UP, CONTROL_PAD_DPAD_UP,
        CONTROL_PAD_A);
    g_autofree char *path = scratch_path(MODS "m.xml");
    g_assert_no_errno(g_remove(path));
    read_all(table);
    tap(table, CONTROL_PAD_A);
    g_assert_cmpstr(table->launch.game->map->name, ==, "Hamlet");
}

static void test_names_are_any_text(void) {
    scratch_write(MODS "--help", "");
    scratch_write(MODS "-v %s\n\xff.XML", MOD("", "Attic", ""));
    scratch_write(MODS "鍵/1.xml", MOD("title=' Ключ &amp;\n&#x202e;' about='Ἰώ'", "Barn", ""));
    g_autoptr(Table) table = table_in_list();
    g_assert_cmpstr(mod_at(table, 0)->title, ==, "-v %s��");
    g_assert_cmpstr(mod_at(table, 1)->title, ==, "Ключ & �");
    g_assert_cmpstr(mod_at(table, 1)->about, ==, "Ἰώ");
    tap(table, CONTROL_DOWN, CONTROL_ENTER);
    play_and_leave(table, CONTROL_F7);
    click_item(table, TITLE_CONTINUE);
    g_assert_null(table_top(table));
}

static void test_nothing_outside_is_read(void) {
    scratch_write("secret/s.lua", "SECRET SECRET");
    scratch_write("secret/s.xml", "<SECRET/>");
    scratch_write(MODS "a/1.xml",
                  MOD("", "A", "<script at='0,0' on='use' file='../../../../../secret/s.lua'/>"));
    scratch_write(MODS "b/1.xml", MOD("", "A", "<script at='0,0' on='use' file='in/s.lua'/>"));
    make_link(MODS "b/in", "secret");
    scratch_write(MODS "c/s.lua", "SECRET SECRET");
    make_link(MODS "c/1.xml", "secret/s.xml");
    make_link(MODS "d", "secret");
    make_link(MODS "e.xml", "secret/s.xml");
    scratch_write(MODS "f.xml", MOD("", "A", "<script at='0,0' on='use' file='c/s.lua'/>"));
    scratch_write(MODS "g.xml",
                  "<maps><theme name='t' wall='moss.png'/><map name='A'><walls>|_</walls></map></maps>");
    scratch_write(MODS "h.xml",
                  "<maps><theme name='t' ambience='wind.ogg'/><map name='A'><walls>|_</walls></map></maps>");
    g_autoptr(Table) table = table_in_list();
    const char *const faults[] = {"is not a .lua file inside",
                                  "is not an ordinary file inside",
                                  "this link does not lead",
                                  "this is a link",
                                  "this is a link",
                                  "a mod of one file may name no",
                                  "a mod of one file may name no",
                                  "a mod of one file may name no"};
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
        assert_contains(faults_of(table, i), faults[i]);
        assert_lacks(faults_of(table, i), "SECRET");
    }
}

// A stand-in for the game, which notes each world that it is asked to read.
static Table *table_with_reader(void) {
    scratch_write("reader",
                  "#!/bin/sh\necho \"$3\" >> ../read\n"
                  "case $3 in a-*) exec sleep 600;; b-*) kill -KILL $$;; esac\necho '{\"maps\": 1}'\n");
    g_autofree char *program = scratch_path("reader");
    g_assert_no_errno(g_chmod(program, 0700));
    Table *table = table_open(CAMPAIGN, true);
    steward_destroy(table->steward);
    table->options.program = g_intern_string(program);
    table->steward = steward_create(&table->launch, table->session, &table->options);
    return table;
}

static void test_title_reads_none_of_them(void) {
    for (int i = 0; i < 100; i++) {
        g_autofree char *name = g_strdup_printf(MODS "%d.xml", i);
        scratch_write(name, "");
    }
    g_autoptr(Table) table = table_with_reader();
    tap(table, CONTROL_DOWN, CONTROL_UP);
    g_assert_cmpuint(table->session->interface->mods->len, ==, 100);
    g_assert_cmpfloat(steward_rest(table->steward), >=, 0.5);
    tap(table, CONTROL_ENTER, CONTROL_ENTER, CONTROL_ENTER);
    g_assert_true(isinf(steward_rest(table->steward)));
    g_autofree char *log = scratch_path(MODS "../read");
    g_assert_false(g_file_test(log, G_FILE_TEST_EXISTS));
}

static void test_one_that_hangs_or_crashes_holds_up_no_other(void) {
    scratch_write(MODS "a-hangs.xml", "");
    scratch_write(MODS "b-crashes.xml", "");
    scratch_write(MODS "c.xml", MOD("", "Crypt", ""));
    g_autoptr(Table) table = table_with_reader();
    click_item(table, TITLE_WORLDS);
    steward_advance(table->steward, 3);
    await_reading(table, 2);
    g_assert_cmpint(mod_at(table, 0)->state, ==, MOD_UNREAD);
    assert_contains(faults_of(table, 1), "stopped before its end");
    tap(table, CONTROL_UP, CONTROL_ENTER);
    g_assert_cmpstr(table->launch.game->map->name, ==, "Crypt");
}

static void test_title_stands_before_any_start(void) {
    scratch_write(MODS "a.xml", MOD("", "Attic", "<script at='0,0' on='enter'>say('Hail')</script>"));
    scratch_write(MODS "b.xml",
                  MOD("", "Barn", "<script at='0,0' on='enter'>fight('sump-rat')</script><goal at='0,0'/>"));
    g_autoptr(Table) table = table_open(CAMPAIGN, true);
    for (int row = 1; row <= 2; row++) {
        choose_world(table, row);
        click_item(table, TITLE_NEW_GAME);
        tap(table, CONTROL_ENTER);
        g_assert_true(game_is_founding(table->launch.game));
        table_choose_in_menu(table, "Quit to title");
    }
}

void add_mods_tests(void) {
    g_test_add_func("/mods/each-has-its-own-saves", test_each_has_its_own_saves);
    g_test_add_func("/mods/broken-one-is-listed-and-harms-no-other",
                    test_broken_one_is_listed_and_harms_no_other);
    g_test_add_func("/mods/one-that-breaks-after-it-is-listed-is-refused",
                    test_one_that_breaks_after_it_is_listed_is_refused);
    g_test_add_func("/mods/they-come-and-go-under-the-focus", test_they_come_and_go_under_the_focus);
    g_test_add_func("/mods/names-are-any-text", test_names_are_any_text);
    g_test_add_func("/mods/nothing-outside-is-read", test_nothing_outside_is_read);
    g_test_add_func("/mods/title-reads-none-of-them", test_title_reads_none_of_them);
    g_test_add_func("/mods/one-that-hangs-or-crashes-holds-up-no-other",
                    test_one_that_hangs_or_crashes_holds_up_no_other);
    g_test_add_func("/mods/title-stands-before-any-start", test_title_stands_before_any_start);
}
