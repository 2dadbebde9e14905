// A game being played: the rules, the walk that shows them and the interface that drives them.
// It needs no window, so time and input can come from a test.
#pragma once

#include "app/route_step.h"
#include "audio/foley.h"
#include "battle/screen.h"
#include "ui/interface.h"
#include "ui/overlay.h"
#include "view/renderer.h"
#include "view/walk.h"

// Hears of each command once it is carried out, and of each game that takes another's place.
typedef struct {
    void (*follow)(void *data, bool is_command); // may be NULL
    void *data;
} Follower;

typedef struct {
    Game *game; // borrowed
    Walk *walk;
    Interface *interface;
    Foley foley;
    Follower follower;
    Overlay overlay;
    bool has_overlay;
    struct {
        const GArray *commands; // borrowed; NULL while the player has the controls
        int played;
        double pause; // seconds before the next
    } route;
    double flame_seconds;
    bool trace; // print each state, as `run` does
} Session;

Session *session_create(Game *game, Settings *settings, KeyCharacter key_character);
void session_destroy(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_destroy)

// Tells of what happened as the game began. Then it plays `route`, each a RouteStep, unless that is NULL.
void session_begin(Session *session, const GArray *route);

// Goes on with another game, or with the same one after the party was put elsewhere. It stops walking by
// itself.
void session_change_game(Session *session, Game *game);

// The units that the interface is laid out in, at the scale that the player has chosen.
Screen session_screen(const Session *session, Screen window);

// A move that it asks of a party at rest is begun at once. True if the picture must be drawn again.
bool session_handle(Session *session, InputEvent event, Screen window);

// Moves the party on as the player wishes, carrying what is left of one move's time into the next, so that a
// held key glides. True if the view has changed.
bool session_advance(Session *session, double seconds);

// Whether time must be passed to it frame by frame.
bool session_is_moving(const Session *session);

Scene session_scene(const Session *session);

// The overlay, a route's progress and any toast, over the rest of the interface.
void session_draw_tools(const Session *session, Canvas *canvas);

static inline BattleScreen *session_battle(const Session *session) {
    return interface_state(session->interface, &battle_screen);
}

static inline Notices *session_notices(const Session *session) {
    return messages_notices(session->interface->messages);
}
