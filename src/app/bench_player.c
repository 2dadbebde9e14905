#include "app/bench_player.h"

#include "base/error.h"
#include "camp/folio.h"

static const double FRAME_SECONDS = 1.0 / 60;

const char *const bench_screen_names[BENCH_SCREEN_COUNT + 1] = {
    [BENCH_VIEW] = "view", [BENCH_HUD] = "hud",   [BENCH_WALK] = "walk", [BENCH_BATTLE] = "battle",
    [BENCH_MAP] = "map",   [BENCH_CAMP] = "camp", [BENCH_MENU] = "menu"};

BenchPlayer bench_player_create(BenchScreen screen, Session *session, Screen layout) {
    return (BenchPlayer){screen, session, layout,
                         .visits = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free)};
}

void bench_player_clear(BenchPlayer *player) {
    g_hash_table_unref(player->visits);
}

static const ScreenDef *top_screen(const BenchPlayer *player) {
    return interface_top_screen(player->session->interface, player->session->game);
}

static void tap(const BenchPlayer *player, Action action) {
    Control control = bindings_next(&player->session->interface->settings->bindings, action, CONTROL_NONE);
    session_handle(player->session, (InputEvent){.kind = INPUT_PRESS, .control = control}, player->layout);
    session_handle(player->session, (InputEvent){.kind = INPUT_RELEASE, .control = control}, player->layout);
}

static gint64 place_key(const Map *map, Cell cell) {
    return (gint64)map->index << 32 | (gint64)map_index(map, cell);
}

static int visits_to(const BenchPlayer *player, Cell cell) {
    gint64 key = place_key(player->session->game->map, cell);
    const int *visits = g_hash_table_lookup(player->visits, &key);
    return visits ? *visits : 0;
}

static void note_visit(const BenchPlayer *player, Cell cell) {
    gint64 key = place_key(player->session->game->map, cell);
    int visits = visits_to(player, cell) + 1;
    g_hash_table_insert(player->visits, g_memdup2(&key, sizeof key), g_memdup2(&visits, sizeof visits));
}

// Toward the neighbour that it has tried least, so that neither a loop nor a lock holds it for long.
static void wander(const BenchPlayer *player) {
    static const struct {
        int quarter_turns;
        Action action;
    } ways[] = {{0, ACTION_FORWARD}, {-1, ACTION_TURN_LEFT}, {1, ACTION_TURN_RIGHT}, {2, ACTION_TURN_AROUND}};
    const Game *game = player->session->game;
    Action best = ACTION_TURN_RIGHT;
    Cell goal = game->pose.cell;
    int fewest = G_MAXINT;
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        Direction side = direction_turned(game->pose.facing, ways[i].quarter_turns);
        Cell next = cell_toward(game->pose.cell, side);
        if (map_face(game->map, game->pose.cell, side) == FACE_WALL || !map_locate(game->map, &next) ||
            visits_to(player, next) >= fewest)
            continue;
        fewest = visits_to(player, next);
        best = ways[i].action;
        goal = next;
    }
    if (best == ACTION_FORWARD)
        note_visit(player, goal);
    tap(player, best);
}

static void walk_on(const BenchPlayer *player) {
    if (walk_is_busy(player->session->walk))
        return;
    if (!top_screen(player))
        wander(player);
    else
        tap(player, player->session->game->mode == MODE_DIALOGUE ? ACTION_CONFIRM : ACTION_CANCEL);
}

static void fight_on(const BenchPlayer *player) {
    const BattleScreen *battle = session_battle(player->session);
    if (battle->phase == PHASE_FIGHTING && !battle_screen_is_behind(battle))
        tap(player, ACTION_REPEAT_ROUND);
}

static void browse(const BenchPlayer *player) {
    enum { FRAMES_PER_PRESS = 10 };
    if (player->frame % FRAMES_PER_PRESS == 0)
        tap(player, player->screen == BENCH_MAP ? ACTION_RIGHT : ACTION_DOWN);
}

static const struct {
    void (*play)(const BenchPlayer *player); // NULL on the tour
    const ScreenDef *screen;                 // NULL while exploring
    Action opener;
} parts[BENCH_SCREEN_COUNT] = {
    [BENCH_WALK] = {.play = walk_on},
    [BENCH_BATTLE] = {fight_on, &battle_screen, ACTION_FORWARD},
    [BENCH_MAP] = {browse, &map_screen, ACTION_MAP},
    [BENCH_CAMP] = {browse, &folio_screen, ACTION_CAMP},
    [BENCH_MENU] = {browse, &menu_screen, ACTION_MENU},
};

static bool open_screen(const BenchPlayer *player, GError **error) {
    tap(player, parts[player->screen].opener);
    if (top_screen(player) == parts[player->screen].screen)
        return true;
    if (player->screen == BENCH_BATTLE)
        return fail(error, "a step forward began no battle: face a fight, with --map, --at and --facing");
    return fail(error, "the %s does not open where the party starts", bench_screen_names[player->screen]);
}

bool bench_player_advance(BenchPlayer *player, GError **error) {
    Session *session = player->session;
    player->frame++;
    if (player->frame == 1 && parts[player->screen].screen && !open_screen(player, error))
        return false;
    if (parts[player->screen].play)
        parts[player->screen].play(player);
    messages_advance(session->interface->messages, FRAME_SECONDS);
    interface_advance(session->interface, session->game, FRAME_SECONDS);
    session_advance(session, FRAME_SECONDS);
    session->flame_seconds += FRAME_SECONDS;
    return true;
}

// The tour stops in scattered cells and turns once round in each: see docs/speed.md.
static Viewpoint tour_eye(const Map *map, int frame) {
    enum { FRAMES_PER_STOP = 12 };
    int stop = frame / FRAMES_PER_STOP;
    return (Viewpoint){7 * stop % map->width, 13 * stop % map->height,
                       360.0 / FRAMES_PER_STOP * (frame % FRAMES_PER_STOP)};
}

Scene bench_player_scene(const BenchPlayer *player) {
    Scene scene = session_scene(player->session);
    if (!parts[player->screen].play)
        scene.eye = scene.party = tour_eye(scene.map, player->frame);
    return scene;
}
