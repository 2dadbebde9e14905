// Keys, clicks and a pad at random, with every frame drawn: a screen's drawing meets
// states between one event and the next that no test of its rules does.
#include "../feel/table.h"
#include "app/stage.h"
#include "load/world_files.h"
#include "platform/headless.h"
#include "support/process.h"
#include "support/suite.h"
#include "trials.h"

#define CAMPAIGN SOURCE_FOLDER "/maps/campaign"

enum { FRAMES_IN_ROUND = 1500, FRAMES_IN_MOOD = 50, WIDTH = 160, HEIGHT = 120 };

// With these a game gets on. Any control at all, as in a wild mood, soon leads into the menus.
static const Control usual_controls[] = {
    CONTROL_W,     CONTROL_W,     CONTROL_UP,    CONTROL_UP,         CONTROL_UP,         CONTROL_LEFT,
    CONTROL_RIGHT, CONTROL_DOWN,  CONTROL_DOWN,  CONTROL_E,          CONTROL_ENTER,      CONTROL_ENTER,
    CONTROL_ENTER, CONTROL_SPACE, CONTROL_PAD_A, CONTROL_MOUSE_LEFT, CONTROL_MOUSE_LEFT, CONTROL_F};

typedef struct {
    Table *table;
    Stage *stage;
    Target target;
    Screen window;
    Rng rng;
    Control held;
    bool is_wild;
    int openings, battles; // of any screen, and of the battle's
} Monkey;

static void send(Monkey *monkey, InputEvent event) {
    Table *table = monkey->table;
    const World *world = table->launch.world;
    session_handle(table->session, event, monkey->window);
    steward_serve(table->steward);
    if (table->launch.world != world)
        g_assert_true(stage_reload(monkey->stage, table->launch.game->map, NULL));
}

static Control any_control(Monkey *monkey) {
    Rng *rng = &monkey->rng;
    const ScreenDef *top = table_top(monkey->table);
    if (top && top != &battle_screen && rng_percent(rng, monkey->is_wild ? 5 : 50))
        return CONTROL_ESCAPE;
    return rng_percent(rng, monkey->is_wild ? 40 : 2)
               ? (Control)(1 + rng_below(rng, CONTROL_COUNT - 1))
               : usual_controls[rng_below(rng, G_N_ELEMENTS(usual_controls))];
}

static void act(Monkey *monkey) {
    static const gunichar typed[] = {'a', 'W', ' ', '%', '<', 0xE9, 0x416, 0x4E2D, 0x1F600};
    Rng *rng = &monkey->rng;
    int roll = rng_below(rng, 100);
    if (roll < 70) {
        if (monkey->held)
            send(monkey, (InputEvent){INPUT_RELEASE, .control = monkey->held});
        monkey->held = any_control(monkey);
        send(monkey, (InputEvent){INPUT_PRESS, .control = monkey->held});
    } else if (roll < 88) {
        send(monkey, (InputEvent){INPUT_POINTER, .x = (float)rng_below(rng, WIDTH + 20) - 10,
                                  .y = (float)rng_below(rng, HEIGHT + 20) - 10});
    } else if (roll < 94) {
        send(monkey, (InputEvent){INPUT_TEXT, .character = typed[rng_below(rng, G_N_ELEMENTS(typed))]});
    } else {
        send(monkey, (InputEvent){roll < 99 && monkey->held ? INPUT_REPEAT : INPUT_FOCUS_LOST,
                                  .control = monkey->held});
    }
}

// In the order of the window's loop.
static void pass_frame(Monkey *monkey) {
    static const double lengths[] = {0, 0.016, 0.1, 0.1, 0.4, 1.5};
    Table *table = monkey->table;
    Session *session = table->session;
    double seconds = lengths[rng_below(&monkey->rng, G_N_ELEMENTS(lengths))];
    const ScreenDef *before = table_top(table);
    messages_advance(session->interface->messages, seconds);
    for (int events = rng_below(&monkey->rng, 3); events > 0; events--)
        act(monkey);
    interface_advance(session->interface, session->game, seconds);
    session_advance(session, seconds);
    shelf_wait(session->interface->shelf);
    steward_advance(table->steward, seconds);
    stage_draw(monkey->stage, session, &monkey->target);
    launch_free_left_storeys(&table->launch);
    const ScreenDef *opened = table_top(table) == before ? NULL : table_top(table);
    monkey->openings += opened != NULL;
    monkey->battles += opened == &battle_screen && !before;
}

static void play_round(Monkey *monkey, Table *table) {
    g_autoptr(Stage) stage = stage_create(table->launch.game->map, QUALITY_LOW, true);
    g_assert_true(stage_open(stage, headless_gl_loader(), table->launch.game->map, NULL));
    g_assert_true(target_create(&monkey->target, WIDTH, HEIGHT, 0, NULL));
    table->options.has_seed = true;
    monkey->table = table;
    monkey->stage = stage;
    monkey->held = CONTROL_NONE;
    for (int frame = 0; frame < FRAMES_IN_ROUND; frame++) {
        if (frame % FRAMES_IN_MOOD == 0) {
            monkey->is_wild = rng_percent(&monkey->rng, 35);
            // It takes too few steps to fill the gauge.
            table->launch.game->danger = DANGER_FULL;
        }
        pass_frame(monkey);
    }
    target_clear(&monkey->target);
    g_assert_null(notices_text(session_notices(table->session), 0));
}

// `prepare` opens the game of a round, which has a seed of its own. Returns the battles in a round.
static int play_rounds(Table *(*prepare)(int round, Rng *rng, const void *data), const void *data) {
    g_autoptr(Headless) context = headless_create(NULL);
    g_assert_nonnull(context);
    Monkey monkey = {.window = screen_of_pixels(WIDTH, HEIGHT)};
    int rounds = trial_count(2);
    for (int round = 0; round < rounds; round++) {
        monkey.rng = (Rng){(uint64_t)round};
        g_autoptr(Table) table = prepare(round, &monkey.rng, data);
        play_round(&monkey, table);
    }
    g_print("# %d frames, with %d battles\n", rounds * FRAMES_IN_ROUND, monkey.battles);
    g_assert_cmpint(monkey.openings, >, 10 * rounds);
    return monkey.battles / rounds;
}

static Table *open_title_or_floor(int round, Rng *rng, const void *data) {
    const GPtrArray *saves = data;
    return table_open_at(CAMPAIGN, true, round % 4 ? saves->pdata[rng_below(rng, (int)saves->len)] : NULL);
}

static void test_campaign(void) {
    g_auto(Outcome) played = run_game("autoplay", "--seed=1", "--saves=floors");
    assert_status(played, 0);
    g_autofree char *folder = scratch_path("floors");
    g_autoptr(GPtrArray) saves = world_files_list(folder, NULL);
    play_rounds(open_title_or_floor, saves);
}

static const char *any_name(const Rules *rules, Defines kind, Rng *rng) {
    const Definition *definition = rules_get(rules, kind, rng_below(rng, rules_count(rules, kind)));
    return definition->name;
}

// Any party against any monsters. Home is among them, so one battle follows another however it ended.
static Table *open_arena(G_GNUC_UNUSED int round, Rng *rng, const void *rules) {
    g_autoptr(GString) xml = g_string_new("<maps><party>");
    for (int count = 1 + rng_below(rng, PARTY_SIZE); count > 0; count--) {
        const char *class_name = any_name(rules, DEFINES_CLASS, rng);
        g_string_append_printf(xml, "<member name='M%d' class='%s' level='%d'/>", count, class_name,
                               1 + rng_below(rng, 30));
    }
    g_string_append_printf(xml,
                           "</party><map name='Arena'><walls>\n......\n......\n</walls>"
                           "<encounters table='%s' steps='2'/></map></maps>",
                           any_name(rules, DEFINES_ENCOUNTERS, rng));
    scratch_write("arena.xml", xml->str);
    g_autofree char *path = scratch_path("arena.xml");
    return table_open(path, false);
}

static void test_arena(void) {
    g_autoptr(Table) campaign = table_open(CAMPAIGN, false);
    g_assert_cmpint(play_rounds(open_arena, &campaign->launch.world->rules), >, 5);
}

void add_monkey_tests(void) {
    g_test_add_func("/monkey/campaign", test_campaign);
    g_test_add_func("/monkey/arena", test_arena);
}
