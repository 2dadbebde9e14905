#include "ui/map_screen.h"

static MapScene scene_of(const Occasion *occasion) {
    return (MapScene){occasion->game, occasion->settings->full_map, occasion->screen, occasion->pointer};
}

static bool is_shown(const void *state, G_GNUC_UNUSED const Game *game) {
    const MapScreen *map = state;
    return map->is_open;
}

static bool open_on(void *state, Action action, const Occasion *occasion) {
    MapScene scene = scene_of(occasion);
    if (action == ACTION_MAP)
        map_screen_open(state, &scene);
    return action == ACTION_MAP;
}

static void act(void *state, Action action, const Occasion *occasion) {
    MapScene scene = scene_of(occasion);
    map_screen_act(state, action, &scene);
}

static bool repeats(const void *state, Action action) {
    const MapScreen *map = state;
    if (map->note.board.is_open)
        return letter_board_repeats(action);
    if (map->note.is_open)
        return action == ACTION_UP || action == ACTION_DOWN || action == ACTION_ERASE;
    return action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT ||
           (action >= ACTION_UP && action <= ACTION_RIGHT && !map->is_pen_down);
}

static bool point(void *state, const Occasion *occasion) {
    MapScene scene = scene_of(occasion);
    return map_screen_point(state, &scene);
}

static bool is_typing(const void *state) {
    const MapScreen *map = state;
    return map->note.is_open;
}

static void type(void *state, gunichar character) {
    MapScreen *map = state;
    note_editor_type(&map->note, character);
}

static bool hear(void *state, InputEvent event, const Occasion *occasion) {
    MapScreen *map = state;
    if (event.kind == INPUT_PRESS || event.kind == INPUT_RELEASE)
        map->note.is_deaf = false;
    if (event.kind == INPUT_FOCUS_LOST)
        map->is_held = false;
    bool ends_click = event.kind == INPUT_RELEASE &&
                      bindings_action(occasion->keys.bindings, CONTEXT_MENU, event.control) == ACTION_CLICK;
    MapScene scene = scene_of(occasion);
    if (ends_click)
        map_screen_let_go(map, &scene);
    return ends_click;
}

static void draw(void *state, Canvas *canvas, const Occasion *occasion) {
    MapScene scene = scene_of(occasion);
    map_screen_draw(state, canvas, &scene, &occasion->keys);
}

const ScreenDef map_screen = {.size = sizeof(MapScreen),
                              .is_shown = is_shown,
                              .hides_hud = true,
                              .open = open_on,
                              .act = act,
                              .repeats = repeats,
                              .point = point,
                              .is_typing = is_typing,
                              .type = type,
                              .hear = hear,
                              .draw = draw};
