// The title, the slots and the autosaves, with real files but no window.
#include "player.h"
#include "support/suite.h"
#include "table.h"
#include "topics.h"
#include "ui/difficulty_screen.h"
#include "ui/endless_screen.h"
#include "ui/report_screen.h"
#include "ui/settings_screen.h"
#include "ui/slots_screen.h"
#include "ui/title_screen.h"
#include "ui/toast.h"
#include "ui/worlds_screen.h"

#define WORLD SOURCE_FOLDER "/tests/saves/world.xml"
#define SAVES ".local/share/cadanam/saves"

static guint save_count(const Table *table) {
    g_autoptr(GPtrArray) saves = shelf_list(table->session->interface->shelf);
    return saves->len;
}

static const char *reported(const Table *table, int index) {
    g_assert_true(table_top(table) == &report_screen);
    const ReportScreen *report = interface_state(table->session->interface, &report_screen);
    return g_ptr_array_index(report->sentences, index);
}

static Table *table_in_new_game(void) {
    Table *table = table_open(WORLD, true);
    tap(table, CONTROL_ENTER, CONTROL_RIGHT, CONTROL_DOWN, CONTROL_LEFT, CONTROL_DOWN, CONTROL_DOWN,
        CONTROL_LEFT, CONTROL_ENTER);
    g_assert_true(game_is_founding(table->launch.game));
    tap(table, CONTROL_ENTER, CONTROL_F1);
    g_assert_null(table_top(table));
    return table;
}

static void test_new_game_and_continue(void) {
    g_autoptr(Table) first = table_in_new_game();
    g_assert_cmpint(first->settings.full_map, ==, AUTOMAP_OUTLINE);
    tap(first, CONTROL_E);
    g_assert_true(steward_take_leave(first->steward));

    g_autoptr(Table) table = table_open(WORLD, true);
    tap(table, CONTROL_F7, CONTROL_W, CONTROL_S);
    g_assert_true(table_top(table) == &title_screen);
    g_assert_cmpuint(save_count(table), ==, 2);
    tap(table, CONTROL_ENTER);
    const Game *game = table->launch.game;
    g_assert_null(table_top(table));
    g_assert_cmpint(game->pose.facing, ==, DIRECTION_EAST);
    g_assert_cmpint(game->combat, ==, COMBAT_HARD);
    g_assert_cmpint(game->dungeon->difficulty.dungeon, ==, LEVEL_EASY);
    g_assert_cmpuint(game->rng.state, ==, first->launch.game->rng.state);
    g_assert_cmpuint(game->rng.state, !=, 0);
    g_assert_cmpfloat(table->launch.seconds_played, >, 3);
}

static void test_first_keys_wait_for_the_opening_scene(void) {
    g_autoptr(Table) table = table_open(SOURCE_FOLDER "/maps/campaign", false);
    Interface *interface = table->session->interface;
    interface->owes_keys = true;
    g_assert_cmpint(table->launch.game->mode, ==, MODE_DIALOGUE);
    for (int presses = 0; presses < 20 && table->launch.game->mode == MODE_DIALOGUE; presses++) {
        interface_advance(interface, table->launch.game, 1);
        g_assert_false(interface->showing_keys);
        tap(table, CONTROL_ENTER);
    }
    for (int seconds = 0; seconds < 2; seconds++)
        interface_advance(interface, table->launch.game, 1);
    g_assert_true(interface->showing_keys);
}

static void test_new_party_is_told_where_to_go(void) {
    g_autoptr(Table) table = table_open(SOURCE_FOLDER "/maps/campaign", true);
    const Messages *messages = table->session->interface->messages;
    tap(table, CONTROL_ENTER, CONTROL_ENTER);
    g_assert_null(messages_saying(messages));
    tap(table, CONTROL_ENTER);
    g_assert_cmpint(table->launch.game->mode, ==, MODE_DIALOGUE);
    for (int presses = 0; presses < 20 && table->launch.game->mode == MODE_DIALOGUE; presses++) {
        g_assert_false(table->session->interface->showing_keys);
        interface_advance(table->session->interface, table->launch.game, 1);
        tap(table, CONTROL_ENTER);
    }
    g_assert_true(table->session->interface->showing_keys);
    g_assert_nonnull(table->launch.game->map->briefing);
    g_assert_cmpstr(messages_saying(messages), ==, table->launch.game->map->briefing);
}

static void test_title_by_mouse(void) {
    g_autoptr(Table) table = table_open(WORLD, true);
    const ScreenDef *const screens[] = {&title_screen, &difficulty_screen, &endless_screen,
                                        &slots_screen, &worlds_screen,     &settings_screen};
    for (TitleItem item = 0; item < TITLE_QUIT; item++) {
        table_click(table, title_item_place(screen_of_pixels(1280, 720), item));
        g_assert_true(table_top(table) == screens[item]);
        tap(table, CONTROL_MOUSE_RIGHT);
        g_assert_true(table_top(table) == &title_screen);
    }
    g_assert_true(steward_take_leave(table->steward));
    g_assert_cmpuint(save_count(table), ==, 0);
}

static void test_quick_save_and_load(void) {
    g_autoptr(Table) table = table_open(WORLD, false);
    tap(table, CONTROL_F9);
    assert_contains(toast_text(table->session->interface), "no quick save");
    tap(table, CONTROL_W, CONTROL_F7);
    g_assert_cmpstr(toast_text(table->session->interface), ==, "Saved");
    tap(table, CONTROL_S, CONTROL_M, CONTROL_F9);
    g_assert_null(table_top(table));
    g_assert_cmpint(table->launch.game->pose.cell.y, ==, 0);
    g_autofree char *players = scratch_path(SAVES);
    g_assert_false(g_file_test(players, G_FILE_TEST_EXISTS));
}

static void test_autosaves_and_battle(void) {
    g_autoptr(Table) table = table_open(WORLD, false);
    tap(table, CONTROL_W, CONTROL_W);
    g_assert_cmpuint(save_count(table), ==, 0);
    tap(table, CONTROL_ESCAPE);
    g_assert_cmpuint(save_count(table), ==, 1);
    tap(table, CONTROL_S, CONTROL_E, CONTROL_W, CONTROL_W);
    g_assert_cmpuint(save_count(table), ==, 2);
    tap(table, CONTROL_W, CONTROL_W, CONTROL_F7);
    assert_contains(toast_text(table->session->interface), "in battle");
    table_choose_in_menu(table, "Save");
    g_assert_true(table_top(table) == &menu_screen);
    tap(table, CONTROL_ESCAPE);
    g_assert_cmpuint(save_count(table), ==, 2);
    tap(table, CONTROL_F);
    for (int i = 0; i < 1000 && table->launch.game->mode == MODE_BATTLE; i++) {
        interface_advance(table->session->interface, table->launch.game, 1);
        session_advance(table->session, 1);
    }
    g_assert_cmpuint(save_count(table), ==, 3);
}

static void test_slot_is_overwritten_only_on_a_yes(void) {
    g_autoptr(Table) table = table_open(WORLD, false);
    table_choose_in_menu(table, "Save");
    tap(table, CONTROL_ENTER);
    for (int is_yes = 0; is_yes <= 1; is_yes++) {
        tap(table, CONTROL_W);
        table_choose_in_menu(table, "Save");
        tap(table, CONTROL_DOWN, CONTROL_ENTER);
        if (is_yes)
            tap(table, CONTROL_LEFT, CONTROL_ENTER);
        else
            tap(table, CONTROL_ENTER, CONTROL_ESCAPE);
        table_choose_in_menu(table, "Load");
        tap(table, CONTROL_ENTER);
        g_assert_cmpint(table->launch.game->pose.cell.y, ==, is_yes ? 0 : 1);
        g_assert_cmpuint(save_count(table), ==, 1);
    }
}

static void test_damaged_save_offers_its_backup(void) {
    g_autoptr(Table) table = table_in_new_game();
    tap(table, CONTROL_F7, CONTROL_W, CONTROL_F7);
    scratch_write(SAVES "/quick-1.xml", "<save");
    tap(table, CONTROL_F9);
    assert_contains(reported(table, 0), "Its backup can be loaded");
    tap(table, CONTROL_ENTER);
    table_choose_in_menu(table, "Load");
    tap(table, CONTROL_ENTER);
    g_assert_cmpint(table->launch.game->pose.cell.y, ==, 0);
    tap(table, CONTROL_LEFT, CONTROL_ENTER);
    g_assert_cmpint(table->launch.game->pose.cell.y, ==, 1);
}

static bool is_saved(const char *name) {
    g_autofree char *folder = scratch_path(SAVES);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void test_save_is_deleted_only_on_a_yes(void) {
    g_autoptr(Table) table = table_in_new_game();
    const SlotsScreen *slots = interface_state(table->session->interface, &slots_screen);
    tap(table, CONTROL_F7, CONTROL_F7);
    table_choose_in_menu(table, "Load");
    tap(table, CONTROL_DELETE, CONTROL_ENTER, CONTROL_DELETE, CONTROL_ESCAPE);
    g_assert_true(is_saved("quick-1.xml") && is_saved("quick-1.xml.bak"));
    tap(table, CONTROL_DELETE, CONTROL_LEFT, CONTROL_ENTER);
    g_assert_false(is_saved("quick-1.xml") || is_saved("quick-1.xml.bak"));
    g_assert_cmpuint(save_count(table), ==, 1);

    scratch_write(SAVES "/slot-1.xml", "<save");
    tap(table, CONTROL_ESCAPE, CONTROL_ESCAPE);
    table_choose_in_menu(table, "Quit to title");
    table_click(table, title_item_place(table->session->interface->screen, TITLE_LOAD));
    tap(table, CONTROL_PAD_LEFT_THUMB, CONTROL_PAD_DPAD_LEFT, CONTROL_PAD_A);
    for (int row = 1; row >= 0; row--) {
        g_assert_cmpuint(save_count(table), ==, (guint)row + 1);
        table_click(table, slots_delete_place(slots, table->session->interface->screen, row));
        table_click(table, question_button(table->session->interface->screen, true));
    }
    tap(table, CONTROL_DELETE, CONTROL_ESCAPE);
    g_assert_cmpuint(save_count(table), ==, 0);
    table_click(table, title_item_place(table->session->interface->screen, TITLE_CONTINUE));
    g_assert_true(table_top(table) == &title_screen);
}

static void test_save_that_cannot_be_deleted_is_told(void) {
    scratch_write(SAVES "/slot-1.xml/inside", "");
    g_autoptr(Table) table = table_open(WORLD, true);
    tap(table, CONTROL_DOWN, CONTROL_DOWN, CONTROL_ENTER, CONTROL_DELETE, CONTROL_LEFT, CONTROL_ENTER);
    assert_contains(reported(table, 0), "cannot delete");
    g_assert_cmpuint(save_count(table), ==, 1);
}

static void test_failed_save_is_told(void) {
    scratch_write(".local", "A file, where a folder should be.");
    g_autoptr(Table) table = table_open(WORLD, false);
    tap(table, CONTROL_F7);
    assert_contains(reported(table, 0), "Cannot make the folder");
    tap(table, CONTROL_ENTER);
    table_choose_in_menu(table, "Quit to title");
    assert_contains(reported(table, 0), "Quit again");
    tap(table, CONTROL_ENTER);
    table_choose_in_menu(table, "Quit to title");
    g_assert_true(table_top(table) == &title_screen);
}

static void test_difficulty_that_would_strand_is_refused(void) {
    scratch_write("w.xml", "<maps><map name='A'><walls>....</walls><goal at='1,0'/>"
                           "<face at='0,0' side='east' is='wall' dungeon='hard'/></map></maps>");
    g_autofree char *path = scratch_path("w.xml");
    g_autoptr(Table) table = table_open(path, false);
    table_choose_in_menu(table, "Difficulty");
    tap(table, CONTROL_DOWN, CONTROL_RIGHT, CONTROL_ENTER);
    const DifficultyScreen *page = interface_state(table->session->interface, &difficulty_screen);
    assert_contains(page->refusal, "could not be won");
    g_assert_cmpint(table->launch.game->dungeon->difficulty.dungeon, ==, LEVEL_NORMAL);
    tap(table, CONTROL_RIGHT, CONTROL_ENTER);
    g_assert_true(table_top(table) == &menu_screen);
    g_assert_cmpint(table->session->game->dungeon->difficulty.dungeon, ==, LEVEL_EASY);
}

static void test_older_settings_keep_their_keys(void) {
    scratch_write("settings.xml", "<settings><bind action='use' to='f7'/></settings>");
    g_autofree char *path = scratch_path("settings.xml");
    g_autoptr(Diagnostics) faults = diagnostics_create();
    Settings settings = settings_load(path, faults);
    g_assert_cmpint(diagnostics_count(faults), ==, 0);
    g_assert_cmpint(bindings_action(&settings.bindings, CONTEXT_EXPLORE, CONTROL_F7), ==, ACTION_USE);
    g_assert_cmpint(bindings_action(&settings.bindings, CONTEXT_EXPLORE, CONTROL_F9), ==, ACTION_QUICK_LOAD);
}

void add_saves_tests(void) {
    g_test_add_func("/saves/new-game-and-continue", test_new_game_and_continue);
    g_test_add_func("/saves/new-party-is-told-where-to-go", test_new_party_is_told_where_to_go);
    g_test_add_func("/saves/first-keys-wait-for-the-opening-scene",
                    test_first_keys_wait_for_the_opening_scene);
    g_test_add_func("/saves/title-by-mouse", test_title_by_mouse);
    g_test_add_func("/saves/quick-save-and-load", test_quick_save_and_load);
    g_test_add_func("/saves/autosaves-and-battle", test_autosaves_and_battle);
    g_test_add_func("/saves/slot-is-overwritten-only-on-a-yes", test_slot_is_overwritten_only_on_a_yes);
    g_test_add_func("/saves/damaged-save-offers-its-backup", test_damaged_save_offers_its_backup);
    g_test_add_func("/saves/save-is-deleted-only-on-a-yes", test_save_is_deleted_only_on_a_yes);
    g_test_add_func("/saves/save-that-cannot-be-deleted-is-told", test_save_that_cannot_be_deleted_is_told);
    g_test_add_func("/saves/failed-save-is-told", test_failed_save_is_told);
    g_test_add_func("/saves/difficulty-that-would-strand-is-refused",
                    test_difficulty_that_would_strand_is_refused);
    g_test_add_func("/saves/older-settings-keep-their-keys", test_older_settings_keep_their_keys);
}
