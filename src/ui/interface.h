// Everything between the player's hands and the game's commands, and all that is drawn over the view.
// It reads the game and never changes it. Only drawing needs a GL context. `interface.c` keeps the screens,
// and `interface_input.c` hears the player.
#pragma once

#include "input/grip.h"
#include "input/move_queue.h"
#include "save/shelf.h"
#include "ui/errand.h"
#include "ui/feedback.h"
#include "ui/map_screen.h"
#include "ui/menu.h"
#include "ui/messages.h"
#include "view/camera.h"

struct Interface {
    const ScreenDef *const *screens;
    void **states; // one for each
    int screen_count;
    Menu *menu; // two of those states
    MapScreen *map;
    Settings *settings;
    KeyCharacter key_character;
    Travel *travel; // while the party walks by itself
    Messages *messages;
    Shelf *shelf;         // the app's; may be NULL
    Shelf *run_shelf;     // likewise, for the endless mode
    GPtrArray *mods;      // likewise, each Mod
    const char *mod_name; // of the one being played, interned; NULL for none
    Errand errand;
    Feedback feedback; // for the latest press, until the app takes it; a screen may change it
    MoveQueue moves;
    Action last_move;
    Control pressed;             // last
    const ScreenDef *pressed_on; // had the controls then
    Screen screen;               // as it was at the latest event or picture
    vec2s pointer;
    bool showing_keys;
    bool owes_keys; // they are shown as soon as the party is free to walk
    Grip grip;
    Control clicking; // while it is held on the HUD
};

// Borrows the screens, which end with NULL, and the settings, which it changes as the player asks.
Interface *interface_create(const ScreenDef *const *screens, Settings *settings, KeyCharacter key_character);
void interface_destroy(Interface *interface);

void *interface_state(const Interface *interface, const ScreenDef *screen);

// The one that has the controls, or NULL while they move the party.
const ScreenDef *interface_top_screen(const Interface *interface, const Game *game);

// Of the actions that such a screen hears.
Context screen_context(const ScreenDef *top);

Occasion interface_occasion(Interface *interface, const Game *game);

// The pointer stays on its pixel when the units change.
void interface_resize(Interface *interface, Screen screen);

// The game has been replaced, or its party put elsewhere.
void interface_forget(Interface *interface);

// Time passes for the screens. True if the picture has changed.
bool interface_advance(Interface *interface, const Game *game, double seconds);

// How long until a screen next changes by itself: INFINITY if none will.
double interface_rest(const Interface *interface);

// Whether the party's cards stand along the foot of the screen.
bool interface_shows_cards(const Interface *interface, const Game *game);

void interface_draw(Interface *interface, Canvas *canvas, const Game *game, Viewpoint place);

// True if the picture must be drawn again.
bool interface_handle(Interface *interface, const Game *game, InputEvent event, Screen screen);

// What the player has just written on a map, if anything. Ask after each event.
bool interface_take_edit(Interface *interface, MapEdit *edit);

// What the player wants done now, if anything. Ask only when the last move has been played.
bool interface_take_command(Interface *interface, const Game *game, Command *command);

// Reacts to the events of the game's latest command.
void interface_follow(Interface *interface, const Game *game);

// The game has refused the command that was last taken.
void interface_refuse(Interface *interface, const char *refusal);
