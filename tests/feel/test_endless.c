// The endless mode from the title screen, with real files but no window.
#include "game/carry_over.h"
#include "support/suite.h"
#include "table.h"
#include "topics.h"
#include "ui/endless_screen.h"

#define WORLD SOURCE_FOLDER "/tests/saves/world.xml"

static const EndlessScreen *page_of(const Table *table) {
    g_assert_true(table_top(table) == &endless_screen);
    return interface_state(table->session->interface, &endless_screen);
}

static Table *table_at_endless(void) {
    Table *table = table_open(WORLD, true);
    table->options.has_seed = true;
    tap(table, CONTROL_DOWN, CONTROL_ENTER);
    return table;
}

static Table *table_in_run(void) {
    Table *table = table_at_endless();
    tap(table, CONTROL_ENTER, CONTROL_ENTER);
    g_assert_true(game_is_founding(table->launch.game));
    tap(table, CONTROL_ENTER, CONTROL_F1);
    g_assert_null(table_top(table));
    return table;
}

// The floor's last cell with a fight, or with stairs that go down.
static Cell find_on_floor(const Map *floor, FeatureKind kind) {
    Cell found = {-1, -1};
    for (int y = 0; y < floor->height; y++)
        for (int x = 0; x < floor->width; x++) {
            const Feature *feature = map_find(floor, (Cell){x, y}, kind);
            found = feature && !feature->leads_up ? (Cell){x, y} : found;
        }
    g_assert_true(map_contains(floor, found));
    return found;
}

// Puts the party before it, and steps forward.
static void step_onto(Table *table, FeatureKind kind) {
    Game *game = table->launch.game;
    const Map *floor = dungeon_map(game->dungeon, 1);
    Cell cell = find_on_floor(floor, kind);
    Direction side = 0;
    while (map_face(floor, cell, side) == FACE_WALL)
        side++;
    game_set_down(game, floor->index, (Pose){cell_toward(cell, side), direction_opposite(side)});
    session_change_game(table->session, game);
    tap(table, CONTROL_W, CONTROL_LEFT_SHIFT);
}

static void take_the_way_down(Table *table) {
    table->launch.game->is_peaceful = true;
    step_onto(table, FEATURE_STAIRS);
    table->launch.game->is_peaceful = false;
}

static void test_a_run_is_continued_deeper(void) {
    g_autoptr(Table) first = table_in_run();
    take_the_way_down(first);
    assert_contains(messages_saying(first->session->interface->messages), "Depth 2, and your score is 500.");
    tap(first, CONTROL_F7, CONTROL_W, CONTROL_F9);
    g_assert_cmpint(first->launch.game->pose.cell.y, ==, 2);
    table_choose_in_menu(first, "Quit to title");
    g_assert_true(first->launch.game->dungeon->world == first->launch.world);
    g_autoptr(GPtrArray) others = shelf_list(first->session->interface->shelf);
    g_assert_cmpuint(others->len, ==, 0);

    g_autoptr(Table) table = table_at_endless();
    tap(table, CONTROL_ENTER);
    g_assert_cmpstr(table->launch.game->map->name, ==, "The 2nd Wayhouse");
    g_assert_cmpint(table->launch.game->pose.cell.y, ==, 2);
    g_assert_cmpint(table->launch.game->descent.score, ==, 500);
}

static void test_ending_records_the_score(void) {
    g_autoptr(Table) table = table_in_run();
    take_the_way_down(table);
    table_choose_in_menu(table, "End the run");
    tap(table, CONTROL_ENTER);
    g_assert_false(table->launch.game->descent.is_over);
    tap(table, CONTROL_ENTER, CONTROL_LEFT, CONTROL_ENTER);
    const EndlessScreen *page = page_of(table);
    g_assert_cmpuint(page->saves->len, ==, 0);
    g_assert_cmpint(page->place, ==, 0);
    g_assert_cmpint(page->scores.tables[COMBAT_NORMAL][0].points, ==, 500);
    g_assert_cmpint(page->scores.tables[COMBAT_NORMAL][0].member_count, ==, PARTY_SIZE);
}

static void test_a_new_run_ends_the_last(void) {
    g_autoptr(Table) table = table_in_run();
    take_the_way_down(table);
    table_choose_in_menu(table, "Quit to title");
    tap(table, CONTROL_DOWN, CONTROL_ENTER, CONTROL_DOWN, CONTROL_ENTER);
    g_assert_true(page_of(table)->question.is_open);
    tap(table, CONTROL_LEFT, CONTROL_ENTER, CONTROL_ENTER);
    g_assert_cmpint(table->launch.game->descent.depth, ==, 1);
    g_autofree char *path = scores_path();
    g_assert_cmpint(scores_read(path).tables[COMBAT_NORMAL][0].depth, ==, 2);
}

static void press_on(Table *table) {
    interface_advance(table->session->interface, table->launch.game, 1);
    tap(table, CONTROL_ENTER);
}

static void test_a_defeat_ends_the_run_at_once(void) {
    g_autoptr(Table) table = table_in_run();
    for (int i = 0; i < 5; i++)
        take_the_way_down(table);
    Game *game = table->launch.game;
    game->party.member_count = 1;
    step_onto(table, FEATURE_FIGHT);
    for (int i = 0; i < 200 && !game->descent.is_over; i++)
        press_on(table);
    g_autofree char *path = scores_path();
    g_assert_true(table_top(table) == &battle_screen);
    g_assert_cmpint(scores_read(path).tables[COMBAT_NORMAL][0].depth, ==, 6);
    for (int i = 0; i < 30; i++)
        press_on(table);
    g_assert_cmpuint(page_of(table)->saves->len, ==, 0);
    g_assert_cmpint(page_of(table)->scores.counts[COMBAT_NORMAL], ==, 1);
}

void add_endless_tests(void) {
    g_test_add_func("/endless/continued-deeper", test_a_run_is_continued_deeper);
    g_test_add_func("/endless/ending-records-the-score", test_ending_records_the_score);
    g_test_add_func("/endless/new-run-ends-the-last", test_a_new_run_ends_the_last);
    g_test_add_func("/endless/defeat-ends-the-run", test_a_defeat_ends_the_run_at_once);
}
