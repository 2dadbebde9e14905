// Whole frames of a battle and the menu, as the window draws them.
#include "app/stage.h"
#include "gfx/gfx.h"
#include "platform/headless.h"
#include "save/setting.h"
#include "studio.h"
#include "ui/party_card.h"
#include "ui/picture.h"
#include "ui/toast.h"

#define HALL_OF_FOES                                                                                         \
    "<maps><map name='Hall'><walls>\n......\n......\n......\n......\n</walls><start at='1,3'/>"              \
    "<fight at='1,2' front='oathless-soldier gaol-hound' back='sump-rat'/></map></maps>"

typedef struct {
    Fixture fixture;
    Settings settings;
    Session *session;
    Stage *stage;
    Target target;
} Theatre;

static Theatre *theatre_of(const char *xml, int width, int height) {
    Theatre *theatre = g_new0(Theatre, 1);
    theatre->fixture = fixture_of(world_from(xml), NORMAL_DIFFICULTY, NULL);
    theatre->settings = settings_default();
    Game *game = theatre->fixture.game;
    theatre->session = session_create(game, &theatre->settings, NULL);
    theatre->stage = g_new(Stage, 1);
    *theatre->stage =
        (Stage){g_strdup(DATA_FOLDER), image_queue_create(DATA_FOLDER), QUALITY_MEDIUM, .with_hud = true};
    g_assert_true(stage_open(theatre->stage, headless_gl_loader(), game->map, NULL));
    g_assert_true(target_create(&theatre->target, width, height, 0, NULL));
    return theatre;
}

static Theatre *theatre_create(int width, int height) {
    return theatre_of(HALL_OF_FOES, width, height);
}

static void theatre_destroy(Theatre *theatre) {
    target_clear(&theatre->target);
    stage_destroy(theatre->stage);
    session_destroy(theatre->session);
    fixture_clear(&theatre->fixture);
    g_free(theatre);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Theatre, theatre_destroy)

static void tap(Theatre *theatre, Control control) {
    Screen screen = screen_of_pixels(theatre->target.width, theatre->target.height);
    session_handle(theatre->session, (InputEvent){.kind = INPUT_PRESS, .control = control}, screen);
    session_handle(theatre->session, (InputEvent){.kind = INPUT_RELEASE, .control = control}, screen);
}

static void pass(Theatre *theatre, double seconds) {
    for (int frame = 0; frame < seconds * 50; frame++) {
        interface_advance(theatre->session->interface, theatre->fixture.game, 0.02);
        session_advance(theatre->session, 0.02);
    }
}

static Image frame_of(Theatre *theatre) {
    stage_draw(theatre->stage, theatre->session, &theatre->target);
    return target_read(&theatre->target);
}

// Whatever is drawn in between, a screen that says that it is still looks the same.
static void test_still_screen_is_still(void) {
    g_autoptr(Theatre) theatre = theatre_create(480, 270);
    tap(theatre, CONTROL_W);
    pass(theatre, 4);
    g_auto(Image) first = frame_of(theatre);
    for (const Control *key = (Control[]){CONTROL_L, CONTROL_RIGHT, CONTROL_1, CONTROL_NONE}; *key; key++) {
        tap(theatre, *key);
        g_auto(Image) other = frame_of(theatre);
        g_assert_cmpint(pixels_differing(&first, &other), >, 0);
        tap(theatre, CONTROL_ESCAPE);
    }
    pass(theatre, 1);
    g_auto(Image) last = frame_of(theatre);
    g_assert_cmpint(pixels_differing(&first, &last), ==, 0);
}

static void test_preparing_ends_and_changes_no_picture(void) {
    g_autoptr(Theatre) theatre = theatre_create(480, 270);
    g_auto(Image) before = frame_of(theatre);
    g_assert_true(stage_prepare(theatre->stage, theatre->fixture.game));
    while (stage_prepare(theatre->stage, theatre->fixture.game) ||
           stage_rehearse(theatre->stage, &theatre->target))
        g_usleep(1000);
    g_auto(Image) left = target_read(&theatre->target);
    g_assert_cmpint(pixels_differing(&before, &left), ==, 0);
    g_auto(Image) after = frame_of(theatre);
    g_assert_cmpint(pixels_differing(&before, &after), ==, 0);
    g_assert_false(stage_prepare(theatre->stage, theatre->fixture.game));
}

static void test_whole_battle_is_drawn_and_leaves(void) {
    g_autoptr(Theatre) theatre = theatre_create(320, 240);
    theatre->fixture.game->party.members[0].vitals.meter = METER_FULL;
    tap(theatre, CONTROL_W);
    tap(theatre, CONTROL_F);
    bool has_evoked = false;
    const BattleScreen *battle = session_battle(theatre->session);
    for (int frame = 0; battle->phase != PHASE_CLOSED; frame++) {
        g_assert_cmpint(frame, <, 500);
        pass(theatre, 0.2);
        stage_draw(theatre->stage, theatre->session, &theatre->target);
        has_evoked |= playback_evoking(&battle->playback) >= 0;
    }
    g_assert_true(has_evoked);
    stage_draw(theatre->stage, theatre->session, &theatre->target);
    g_assert_cmpint(compositor_pixels_drawn(theatre->stage->compositor), >, 320 * 240 / 2);
}

// Returns how many pixels were drawn anew in the last of these frames.
static int assert_composed_as_drawn(Theatre *theatre, int frames) {
    Compositor *compositor = g_steal_pointer(&theatre->stage->compositor);
    g_auto(Image) drawn = frame_of(theatre);
    theatre->stage->compositor = compositor;
    for (int frame = 0; frame < frames; frame++) {
        gfx_clear(rgb(0xff00ff));
        g_auto(Image) composed = frame_of(theatre);
        g_assert_cmpint(pixels_differing(&drawn, &composed), ==, 0);
    }
    return compositor_pixels_drawn(compositor);
}

static void test_kept_cards_are_as_drawn(void) {
    g_autoptr(Theatre) theatre = theatre_create(1280, 720);
    for (int round = 0; round < 2; round++) {
        g_assert_cmpint(assert_composed_as_drawn(theatre, 3), ==, 1280 * (720 - (int)PARTY_CARDS_GROUND));
        theatre->session->game->party.members[0].vitals.hp /= 2;
        tap(theatre, CONTROL_LEFT);
        pass(theatre, 0.1);
    }
}

static void test_kept_screens_are_as_drawn(void) {
    g_autoptr(Theatre) theatre = theatre_create(701, 433);
    for (const Control *key = (Control[]){CONTROL_C, CONTROL_M, CONTROL_ESCAPE, CONTROL_NONE}; *key; key++) {
        tap(theatre, *key);
        pass(theatre, 0.1);
        g_assert_cmpint(assert_composed_as_drawn(theatre, 3), ==, 0);
        tap(theatre, CONTROL_DOWN);
        int pixels = assert_composed_as_drawn(theatre, 1);
        g_assert_cmpint(pixels, >, 0);
        g_assert_cmpint(pixels, <, 701 * 433 * 3 / 4);
        tap(theatre, CONTROL_ESCAPE);
        pass(theatre, 0.1);
    }
}

static void test_kept_battle_is_as_drawn(void) {
    g_autoptr(Theatre) theatre = theatre_create(480, 270);
    tap(theatre, CONTROL_W);
    tap(theatre, CONTROL_F);
    for (int frame = 0; session_battle(theatre->session)->phase != PHASE_CLOSED; frame++) {
        g_assert_cmpint(frame, <, 500);
        pass(theatre, 0.2);
        assert_composed_as_drawn(theatre, 1 + frame % 2);
    }
    assert_composed_as_drawn(theatre, 1);
}

static void test_a_setting_redraws_the_kept_view(void) {
    static const Setting changes[] = {SETTING_FIELD_OF_VIEW, SETTING_INTERFACE_SCALE, SETTING_FLICKER};
    g_autoptr(Theatre) theatre = theatre_create(480, 270);
    theatre->session->flame_seconds = 0.4;
    tap(theatre, CONTROL_ESCAPE);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        assert_composed_as_drawn(theatre, 3);
        g_auto(Image) before = frame_of(theatre);
        setting_step(&theatre->settings, changes[i], -1);
        g_auto(Image) after = frame_of(theatre);
        g_assert_cmpint(pixels_differing(&before, &after), >, 0);
        assert_composed_as_drawn(theatre, 1);
    }
}

// Whether that pulse, at its height on every fighter, shows in the picture.
static bool pulse_shows(Theatre *theatre, Pulse pulse) {
    Figure *figures = session_battle(theatre->session)->playback.cast.figures;
    g_auto(Image) before = frame_of(theatre);
    for (FighterId id = 0; id < FIGHTER_COUNT; id++)
        figures[id].pulses[pulse] = 0.7F;
    g_auto(Image) after = frame_of(theatre);
    for (FighterId id = 0; id < FIGHTER_COUNT; id++)
        figures[id].pulses[pulse] = 0;
    return pixels_differing(&before, &after) > 0;
}

static void test_lunges_and_flashes_can_be_turned_off(void) {
    g_autoptr(Theatre) theatre = theatre_create(320, 180);
    tap(theatre, CONTROL_W);
    pass(theatre, 6);
    for (int i = 0; i < 4; i++) {
        bool sways = i & 1, flickers = i & 2;
        theatre->settings.reduced_motion = !sways;
        theatre->settings.flicker = flickers;
        g_assert_cmpint(pulse_shows(theatre, PULSE_DODGE), ==, sways);
        g_assert_cmpint(pulse_shows(theatre, PULSE_GRACE), ==, flickers);
        g_assert_cmpint(pulse_shows(theatre, PULSE_BLOW), ==, sways || flickers);
        g_assert_cmpint(pulse_shows(theatre, PULSE_LUNGE), ==, sways);
    }
}

static void test_missing_picture_has_a_stand_in(void) {
    g_autoptr(Theatre) theatre = theatre_create(160, 90);
    target_bind(&theatre->target);
    gfx_clear(rgb(0));
    g_auto(Image) blank = target_read(&theatre->target);
    Canvas *canvas = theatre->stage->canvas;
    const Surface lost = {.name = "lost", .path = DATA_FOLDER "/textures/lost.png"};
    canvas_begin(canvas, 160, 90);
    canvas_expect_picture(canvas, &lost, &(Leeway){0});
    picture_draw(canvas, &lost, (Rect){0, 0, 400, 400}, paint(0xffffff, 1));
    canvas_end(canvas);
    g_auto(Image) drawn = target_read(&theatre->target);
    g_assert_cmpint(pixels_differing(&blank, &drawn), >, 100);
}

#define STAIRS_CALLED(title)                                                                                 \
    "<maps><map name='A'><walls>|_|_</walls><stairs at='0,0' to='1,0' title='" title "'/></map></maps>"

// The two differ only in the words of their prompts.
static void test_no_prompt_lies_under_the_menu(void) {
    g_autoptr(Theatre) hoist = theatre_of(STAIRS_CALLED("the hoist"), 480, 270);
    g_autoptr(Theatre) ladder = theatre_of(STAIRS_CALLED("the ladder"), 480, 270);
    for (int is_in_menu = 0; is_in_menu < 2; is_in_menu++) {
        g_auto(Image) first = frame_of(hoist);
        g_auto(Image) second = frame_of(ladder);
        g_assert_cmpint(pixels_differing(&first, &second) == 0, ==, is_in_menu);
        tap(hoist, CONTROL_ESCAPE);
        tap(ladder, CONTROL_ESCAPE);
    }
}

// Pixels that are bright enough to be letters, in the middle third of these rows.
static int lettering_between(const Image *image, int top, int bottom) {
    int count = 0;
    for (int y = top; y < bottom; y++)
        for (int x = image->width / 3; x < image->width * 2 / 3; x++)
            count += image->pixels[((size_t)y * (size_t)image->width + (size_t)x) * 4 + 1] > 170;
    return count;
}

static void test_band_makes_way_for_a_toast(void) {
    enum { HEADING = 32 };
    g_autoptr(Theatre) theatre = theatre_create(1280, 720);
    tap(theatre, CONTROL_W);
    pass(theatre, 8);
    g_auto(Image) plain = frame_of(theatre);
    int heading = lettering_between(&plain, (int)SCREEN_MARGIN, (int)SCREEN_MARGIN + HEADING);
    g_assert_cmpint(heading, >, 100);
    toast_say(theatre->session->interface, "Saved");
    g_auto(Image) toasted = frame_of(theatre);
    g_assert_cmpfloat_with_epsilon(lettering_between(&toasted, UNDER_TOAST, UNDER_TOAST + HEADING), heading,
                                   heading / 10.0);
}

void add_battle_tests(void) {
    g_test_add_func("/battle/band-makes-way-for-a-toast", test_band_makes_way_for_a_toast);
    g_test_add_func("/menu/no-prompt-lies-under-it", test_no_prompt_lies_under_the_menu);
    g_test_add_func("/battle/a-setting-redraws-the-kept-view", test_a_setting_redraws_the_kept_view);
    g_test_add_func("/battle/lunges-and-flashes-can-be-turned-off",
                    test_lunges_and_flashes_can_be_turned_off);
    g_test_add_func("/battle/kept-screens-are-as-drawn", test_kept_screens_are_as_drawn);
    g_test_add_func("/battle/kept-battle-is-as-drawn", test_kept_battle_is_as_drawn);
    g_test_add_func("/battle/preparing-ends-and-changes-no-picture",
                    test_preparing_ends_and_changes_no_picture);
    g_test_add_func("/battle/still-screen-is-still", test_still_screen_is_still);
    g_test_add_func("/battle/whole-battle-is-drawn-and-leaves", test_whole_battle_is_drawn_and_leaves);
    g_test_add_func("/battle/kept-cards-are-as-drawn", test_kept_cards_are_as_drawn);
    g_test_add_func("/battle/missing-picture-has-a-stand-in", test_missing_picture_has_a_stand_in);
}
