#include "app/preferences.h"
#include "platform/pad.h"
#include "player.h"
#include "support/suite.h"
#include "topics.h"
#include "ui/hud.h"
#include "ui/map_layout.h"

// The party starts at 0,0 and sees the whole corridor. South of it are stairs, and it never finds "Hidden".
#define FLOORS(features)                                                                                     \
    "<maps><map name='Top'><walls>\n..._._._._\n..|.......\n</walls><start at='0,0' facing='east'/>"         \
    "<stairs at='0,1' map='Bottom' to='0,0'/>" features "</map>"                                             \
    "<map name='Hidden'><walls>..</walls></map><map name='Bottom'><walls>....</walls></map></maps>"

static const MapScreen *map_of(const Player *player) {
    return player->session->interface->map;
}

static void tap_all(Player *player, const Control *controls) {
    for (; *controls; controls++)
        player_tap(player, *controls);
}

#define tap(player, ...) tap_all(player, (const Control[]){__VA_ARGS__, CONTROL_NONE})

static Player *player_at_the_map(void) {
    Player *player = player_create(FLOORS(""));
    tap(player, CONTROL_M);
    g_assert_true(map_of(player)->is_open);
    return player;
}

static void point_at(Player *player, vec2s point) {
    float scale = player->screen.scale;
    player_send(player, (InputEvent){.kind = INPUT_POINTER, .x = point.x * scale, .y = point.y * scale});
}

static void point_at_place(Player *player, float x, float y) {
    ChartView view = map_screen_view(map_of(player), player->screen);
    point_at(player, chart_view_point(&view, (vec2s){{x, y}}));
}

static void click_place(Player *player, float x, float y) {
    point_at_place(player, x, y);
    tap(player, CONTROL_MOUSE_LEFT);
}

static void click_button(Player *player, Action action) {
    for (int i = 0; i < MAP_BUTTON_COUNT; i++)
        if (map_buttons[i].action == action)
            point_at(player, rect_corner(map_button_place(player->screen, i), 0));
    tap(player, CONTROL_MOUSE_LEFT);
}

static void type(Player *player, const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        player_send(player, (InputEvent){.kind = INPUT_TEXT, .character = g_utf8_get_char(text)});
}

static Jotting written(const Player *player, int map, int x, int y) {
    return notebook_read(atlas_notebook(player->game->atlases[map]), (Cell){x, y});
}

static const char *note_at(const Player *player, int map, int x, int y) {
    Jotting jotting = written(player, map, x, y);
    return g_intern_string(jotting.note);
}

static void test_walks_by_each_device(void) {
    g_autoptr(Player) player = player_at_the_map();
    tap(player, CONTROL_D, CONTROL_RIGHT);
    g_assert_cmpstr(player_rest(player), ==, "0,0 east");
    tap(player, CONTROL_ENTER);
    g_assert_cmpstr(player_rest(player), ==, "2,0 east");
    tap(player, CONTROL_PAD_X, CONTROL_PAD_DPAD_LEFT, CONTROL_PAD_A);
    g_assert_cmpstr(player_rest(player), ==, "1,0 west");
    player->screen = screen_of_pixels(1920, 1200);
    tap(player, CONTROL_M, CONTROL_WHEEL_DOWN);
    click_place(player, 4.4F, -0.4F);
    tap(player, CONTROL_MOUSE_LEFT);
    g_assert_cmpstr(player_rest(player), ==, "4,0 east");
}

static void test_any_key_or_lost_focus_stops_the_walk(void) {
    const InputEvent events[] = {{.kind = INPUT_PRESS, .control = CONTROL_J}, {.kind = INPUT_FOCUS_LOST}};
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++) {
        g_autoptr(Player) player = player_at_the_map();
        click_place(player, 4, 0);
        player_wait(player, 1.5 * CAMERA_STEP_SECONDS);
        player_send(player, events[i]);
        g_assert_cmpstr(player_rest(player), ==, "2,0 east");
    }
}

static void test_refusal_is_told(void) {
    g_autoptr(Player) player = player_at_the_map();
    click_place(player, 3, 1);
    g_assert_true(map_of(player)->is_open);
    assert_contains(map_of(player)->remark, "no safe way");
}

static void test_drag_pans_and_does_not_walk(void) {
    g_autoptr(Player) player = player_at_the_map();
    point_at_place(player, 3, 0);
    player_press(player, CONTROL_MOUSE_LEFT);
    point_at_place(player, 1, 1);
    player_release(player, CONTROL_MOUSE_LEFT);
    g_assert_cmpfloat_with_epsilon(map_of(player)->centre.x, 2, 0.01);
    g_assert_cmpfloat_with_epsilon(map_of(player)->centre.y, -1, 0.01);
    g_assert_cmpstr(player_rest(player), ==, "0,0 east");
}

static void test_cursor_stays_in_view_at_every_zoom(void) {
    g_autoptr(Player) player = player_at_the_map();
    for (int i = 0; i < 30; i++) {
        tap(player, i < 15 ? CONTROL_EQUAL : CONTROL_MINUS);
        for (int step = 0; step < 60; step++)
            player_send(player, (InputEvent){.kind = INPUT_REPEAT, .control = i % 2 ? CONTROL_A : CONTROL_D});
        ChartView view = map_screen_view(map_of(player), player->screen);
        g_assert_cmpint(ABS(map_of(player)->cursor.x), >, 20);
        g_assert_true(rect_contains(view.window, chart_view_middle(&view, map_of(player)->cursor)));
    }
    ChartView view = map_screen_view(map_of(player), player->screen);
    g_assert_cmpfloat(view.cell_size * MAP_MAX_SIDE, <=, view.window.height);
}

// The corridor fits the window, but not half of it.
static void test_opens_on_all_that_fits(void) {
    g_autoptr(Player) player =
        player_create("<maps><map name='Long'><walls>|_._._._._._._._._._._._._._._._._._._._._._._._</walls>"
                      "<start at='0,0' facing='east'/></map></maps>");
    for (int step = 0; step < 23; step++) {
        tap(player, CONTROL_W);
        player_rest(player);
    }
    tap(player, CONTROL_M);
    ChartView view = map_screen_view(map_of(player), player->screen);
    g_assert_cmpint(map_of(player)->cursor.x, ==, 23);
    g_assert_true(rect_contains(view.window, chart_view_middle(&view, (Cell){0, 0})));
    g_assert_true(rect_contains(view.window, chart_view_middle(&view, map_of(player)->cursor)));
}

static void test_notes_are_typed(void) {
    g_autoptr(Player) player = player_at_the_map();
    player_press(player, CONTROL_N);
    type(player, "n");
    player_release(player, CONTROL_N);
    tap(player, CONTROL_M, CONTROL_SPACE, CONTROL_S);
    type(player, "m <é>\t%s ж");
    tap(player, CONTROL_BACKSPACE, CONTROL_ENTER);
    g_assert_cmpstr(note_at(player, 0, 0, 0), ==, "m <é>%s");
    tap(player, CONTROL_N);
    type(player, "unwanted");
    tap(player, CONTROL_ESCAPE);
    g_assert_cmpstr(note_at(player, 0, 0, 0), ==, "m <é>%s");
    tap(player, CONTROL_DELETE, CONTROL_N);
    for (int i = 0; i < 2 * NOTE_MAX_CHARACTERS; i++)
        type(player, "𝄞");
    tap(player, CONTROL_ENTER);
    g_assert_cmpint(g_utf8_strlen(note_at(player, 0, 0, 0), -1), ==, NOTE_MAX_CHARACTERS);
}

static void test_marks_by_pad_and_by_mouse(void) {
    g_autoptr(Player) player = player_at_the_map();
    tap(player, CONTROL_PAD_RIGHT_THUMB, CONTROL_PAD_DPAD_DOWN, CONTROL_PAD_DPAD_DOWN, CONTROL_PAD_DPAD_RIGHT,
        CONTROL_PAD_DPAD_DOWN, CONTROL_PAD_A, CONTROL_PAD_Y);
    g_assert_cmpstr(note_at(player, 0, 0, 0), ==, "Come back here");
    g_assert_cmpint(written(player, 0, 0, 0).icon, ==, SYMBOL_SKULL);
    click_button(player, ACTION_ICON);
    click_place(player, 2, 0);
    click_place(player, 2, 0);
    g_assert_cmpint(written(player, 0, 2, 0).icon, ==, SYMBOL_CHEST);
    click_button(player, ACTION_ERASE);
    click_place(player, 0, 0);
    g_assert_cmpint(notebook_count(atlas_notebook(game_atlas(player->game))), ==, 1);
    click_button(player, ACTION_MAP);
    g_assert_false(map_of(player)->is_open);
}

static void test_floors_keep_their_own_marks(void) {
    g_autoptr(Player) player = player_at_the_map();
    tap(player, CONTROL_PAGE_DOWN, CONTROL_I);
    g_assert_cmpint(map_of(player)->floor, ==, 0);
    tap(player, CONTROL_S, CONTROL_ENTER);
    player_wait(player, 10);
    tap(player, CONTROL_M);
    g_assert_cmpint(map_of(player)->floor, ==, 2);
    g_assert_cmpint(written(player, 2, 0, 0).icon, ==, SYMBOL_NONE);
    tap(player, CONTROL_PAGE_UP, CONTROL_I, CONTROL_ENTER);
    g_assert_cmpint(map_of(player)->floor, ==, 0);
    assert_contains(map_of(player)->remark, "another floor");
    g_assert_cmpint(notebook_count(atlas_notebook(player->game->atlases[0])), ==, 2);
    g_assert_cmpint(notebook_count(atlas_notebook(player->game->atlases[2])), ==, 0);
}

static void test_walls_are_drawn_only_with_automapping_off(void) {
    g_autoptr(Player) player = player_at_the_map();
    player->settings.full_map = AUTOMAP_OFF;
    click_place(player, 2.4F, 0.1F);
    g_assert_cmpint(written(player, 0, 3, 0).sides[DIRECTION_WEST], ==, SYMBOL_WALL);
    tap(player, CONTROL_ENTER, CONTROL_D, CONTROL_W, CONTROL_S, CONTROL_S, CONTROL_S, CONTROL_ESCAPE);
    Jotting drawn = written(player, 0, 2, 0);
    g_assert_cmpint(drawn.sides[DIRECTION_EAST], ==, SYMBOL_DOOR);
    g_assert_cmpint(drawn.sides[DIRECTION_NORTH], ==, SYMBOL_WALL);
    g_assert_cmpint(drawn.sides[DIRECTION_SOUTH], ==, SYMBOL_NONE);
    g_assert_cmpstr(player_rest(player), ==, "0,0 east");
    player->settings.full_map = AUTOMAP_OUTLINE;
    tap(player, CONTROL_DELETE);
    click_place(player, 2.4F, 0.1F);
    g_assert_cmpint(written(player, 0, 2, 0).sides[DIRECTION_EAST], ==, SYMBOL_DOOR);
    g_assert_cmpstr(player_rest(player), ==, "2,0 east");
}

static void test_cursor_does_not_find_a_lost_party(void) {
    g_autoptr(Player) player = player_create(FLOORS("<teleporter at='1,0' to='4,0'/>"));
    tap(player, CONTROL_W, CONTROL_M, CONTROL_C);
    g_assert_cmpint(player->game->pose.cell.x, ==, 4);
    g_assert_cmpint(map_of(player)->cursor.x, ==, 2);
}

static void assert_prompt(const Game *game, const char *words) {
    g_autofree char *prompt = hud_prompt(game);
    g_assert_cmpstr(prompt, ==, words);
}

static void test_prompt(void) {
    g_autoptr(Player) player =
        player_create(FLOORS("<switch at='0,0' side='n' toggles='g'/><gate at='3,0' side='e' name='g'/>"));
    assert_prompt(player->game, NULL);
    tap(player, CONTROL_Q);
    assert_prompt(player->game, "Pull the lever");
    g_auto(Fixture) on_stairs =
        fixture_of(world_from(FLOORS("")), NORMAL_DIFFICULTY, &(Pose){.cell = {0, 1}});
    assert_prompt(on_stairs.game, "Go down the stairs");
    g_autoptr(Player) rider = player_create(FLOORS("<stairs at='0,0' to='2,0' title='the hoist'/>"));
    assert_prompt(rider->game, "Take the hoist");
}

static void test_settings_are_apart_and_are_kept(void) {
    g_autoptr(Player) player = player_create(ENDLESS_PLAIN);
    player_go_to_setting(player, "Full map");
    tap(player, CONTROL_LEFT, CONTROL_UP, CONTROL_RIGHT);
    scratch_folder();
    g_auto(Preferences) preferences = {0};
    preferences_load(&preferences, &(Options){0});
    preferences.now = player->settings;
    g_assert_true(preferences_have_changed(&preferences));
    g_assert_true(preferences_keep(&preferences, NULL));
    Settings loaded = settings_load(preferences.path, preferences.diagnostics);
    g_assert_cmpint(loaded.full_map, ==, AUTOMAP_OUTLINE);
    g_assert_cmpint(loaded.minimap, ==, AUTOMAP_OFF);
}

static void test_any_form_fits_the_screen(void) {
    Screen screen = screen_of_pixels(1280, 720);
    Rect whole = {0, 0, screen.width, screen.height};
    for (Form form = {.width = 600, .count = 1}; form.count <= FORM_MAX_WIDGETS; form.count++) {
        for (int i = 0; i < form.count; i++) {
            Rect row = form_row(&form, screen, i);
            g_assert_true(rect_contains(whole, rect_corner(row, 0)) &&
                          rect_contains(whole, rect_corner(row, 2)));
            form_point(&form, screen, (vec2s){{row.x + 1, row.y + 1}});
            g_assert_cmpint(form.focus, ==, i);
        }
    }
}

static void test_held_pad_repeats(void) {
    Pad pad = {0};
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(InputEvent));
    pad_update(&pad, &(PadState){.axes[0] = 1}, events);
    pad_repeat(&pad, 1, events);
    pad_repeat(&pad, 1.1, events);
    g_assert_cmpuint(events->len, ==, 1);
    pad_repeat(&pad, 2, events);
    g_assert_cmpint(g_array_index(events, InputEvent, 1).kind, ==, INPUT_REPEAT);
    pad_update(&pad, &(PadState){0}, events);
    pad_repeat(&pad, 3, events);
    pad_repeat(&pad, 4, events);
    g_assert_cmpuint(events->len, ==, 3);
}

void add_map_tests(void) {
    g_test_add_func("/map/opens-on-all-that-fits", test_opens_on_all_that_fits);
    g_test_add_func("/map/walks-by-each-device", test_walks_by_each_device);
    g_test_add_func("/map/any-key-or-lost-focus-stops-the-walk", test_any_key_or_lost_focus_stops_the_walk);
    g_test_add_func("/map/refusal-is-told", test_refusal_is_told);
    g_test_add_func("/map/drag-pans-and-does-not-walk", test_drag_pans_and_does_not_walk);
    g_test_add_func("/map/cursor-stays-in-view-at-every-zoom", test_cursor_stays_in_view_at_every_zoom);
    g_test_add_func("/map/notes-are-typed", test_notes_are_typed);
    g_test_add_func("/map/marks-by-pad-and-by-mouse", test_marks_by_pad_and_by_mouse);
    g_test_add_func("/map/floors-keep-their-own-marks", test_floors_keep_their_own_marks);
    g_test_add_func("/map/walls-are-drawn-only-with-automapping-off",
                    test_walls_are_drawn_only_with_automapping_off);
    g_test_add_func("/map/cursor-does-not-find-a-lost-party", test_cursor_does_not_find_a_lost_party);
    g_test_add_func("/map/prompt", test_prompt);
    g_test_add_func("/map/settings-are-apart-and-are-kept", test_settings_are_apart_and_are_kept);
    g_test_add_func("/map/any-form-fits-the-screen", test_any_form_fits_the_screen);
    g_test_add_func("/map/held-pad-repeats", test_held_pad_repeats);
}
