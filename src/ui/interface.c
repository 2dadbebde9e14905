#include "ui/interface.h"

#include "ui/explore.h"

#include <math.h>

Interface *interface_create(const ScreenDef *const *screens, Settings *settings, KeyCharacter key_character) {
    Interface *interface = g_new(Interface, 1);
    *interface = (Interface){.screens = screens,
                             .settings = settings,
                             .key_character = key_character,
                             .messages = messages_create(),
                             .screen = screen_of_pixels(1280, 720)};
    while (screens[interface->screen_count])
        interface->screen_count++;
    interface->states = g_new(void *, interface->screen_count);
    for (int i = 0; i < interface->screen_count; i++)
        interface->states[i] = g_malloc0(screens[i]->size);
    interface->map = interface_state(interface, &map_screen);
    interface->menu = interface_state(interface, &menu_screen);
    return interface;
}

void interface_destroy(Interface *interface) {
    if (!interface)
        return;
    for (int i = 0; i < interface->screen_count; i++) {
        if (interface->screens[i]->clear)
            interface->screens[i]->clear(interface->states[i]);
        g_free(interface->states[i]);
    }
    g_free((void *)interface->states);
    travel_destroy(interface->travel);
    messages_destroy(interface->messages);
    g_free(interface);
}

void *interface_state(const Interface *interface, const ScreenDef *screen) {
    for (int i = 0; i < interface->screen_count; i++)
        if (interface->screens[i] == screen)
            return interface->states[i];
    return NULL;
}

static bool is_shown(const Interface *interface, int index, const Game *game) {
    return interface->screens[index]->is_shown(interface->states[index], game);
}

const ScreenDef *interface_top_screen(const Interface *interface, const Game *game) {
    for (int i = interface->screen_count; i-- > 0;)
        if (is_shown(interface, i, game))
            return interface->screens[i];
    return NULL;
}

Occasion interface_occasion(Interface *interface, const Game *game) {
    return (Occasion){.interface = interface,
                      .game = game,
                      .settings = interface->settings,
                      .screen = interface->screen,
                      .pointer = interface->pointer,
                      .keys = {.bindings = &interface->settings->bindings,
                               .character = interface->key_character,
                               .device = interface->grip.device}};
}

Context screen_context(const ScreenDef *top) {
    if (!top)
        return CONTEXT_EXPLORE;
    return top->context ? top->context : CONTEXT_MENU;
}

void interface_resize(Interface *interface, Screen screen) {
    float ratio = interface->screen.scale / screen.scale;
    interface->pointer = (vec2s){{interface->pointer.x * ratio, interface->pointer.y * ratio}};
    interface->screen = screen;
}

void interface_forget(Interface *interface) {
    g_clear_pointer(&interface->travel, travel_destroy);
    for (int i = 0; i < interface->screen_count; i++)
        if (interface->screens[i]->forget)
            interface->screens[i]->forget(interface->states[i]);
}

bool interface_advance(Interface *interface, const Game *game, double seconds) {
    Occasion occasion = interface_occasion(interface, game);
    bool has_changed =
        interface->owes_keys && game->mode == MODE_EXPLORE && !interface_top_screen(interface, game);
    if (has_changed) {
        interface->showing_keys = true;
        interface->owes_keys = false;
    }
    for (int i = 0; i < interface->screen_count; i++)
        if (interface->screens[i]->advance)
            has_changed |= interface->screens[i]->advance(interface->states[i], seconds, &occasion);
    return has_changed;
}

double interface_rest(const Interface *interface) {
    double rest = INFINITY;
    for (int i = 0; i < interface->screen_count; i++)
        if (interface->screens[i]->rest)
            rest = fmin(rest, interface->screens[i]->rest(interface->states[i]));
    return rest;
}

// The last screen that hides the HUD, or -1.
static int cover_of(const Interface *interface, const Game *game) {
    int cover = interface->screen_count - 1;
    while (cover >= 0 && !(interface->screens[cover]->hides_hud && is_shown(interface, cover, game)))
        cover--;
    return cover;
}

bool interface_shows_cards(const Interface *interface, const Game *game) {
    int cover = cover_of(interface, game);
    return cover < 0 || interface->screens[cover]->has_cards;
}

void interface_draw(Interface *interface, Canvas *canvas, const Game *game, Viewpoint place) {
    interface_resize(interface, canvas_screen(canvas));
    Occasion occasion = interface_occasion(interface, game);
    int cover = cover_of(interface, game);
    if (cover < 0)
        explore_draw(canvas, &occasion, place, interface->messages);
    for (int i = MAX(cover, 0); i < interface->screen_count; i++) {
        if (is_shown(interface, i, game))
            interface->screens[i]->draw(interface->states[i], canvas, &occasion);
        if (i == cover)
            notices_draw(messages_notices(interface->messages), canvas, &occasion.keys);
    }
    if (interface->showing_keys)
        explore_draw_keys(canvas, &occasion.keys,
                          game->mode != MODE_DIALOGUE &&
                              screen_context(interface_top_screen(interface, game)) == CONTEXT_BATTLE);
}
