// A game being played: the rules, the walk that shows them and the interface that drives them.
// It needs no window, so time and input can come from a test.
#pragma once

#include "ui/interface.h"
#include "view/renderer.h"
#include "view/walk.h"

typedef struct {
    Game *game; // borrowed
    Walk *walk;
    Interface *interface;
    double flame_seconds;
    bool trace; // print each state, as `run` does
} Session;

Session *session_create(Game *game, Settings *settings, KeyCharacter key_character);
void session_destroy(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_destroy)

// A move that it asks of a party at rest is begun at once. True if the picture must be drawn again.
bool session_handle(Session *session, InputEvent event, Screen screen);

// Moves the party on as the player wishes, carrying what is left of one move's time into the next, so that a
// held key glides. True if the view has changed.
bool session_advance(Session *session, double seconds);

Scene session_scene(const Session *session);
