// A screen is anything that takes the controls from the party's feet: a menu, the full map, a battle, a
// house. It is a table of functions over a state of its own. It reads the game, and asks for changes with
// Commands. To add one, define its ScreenDef and name it in app/screens.c.
#pragma once

#include "game/game.h"
#include "input/input_event.h"
#include "save/settings.h"
#include "ui/key_labels.h"

typedef struct Interface Interface;

// All that a screen is used in.
typedef struct {
    Interface *interface; // for opening another screen, or for its messages
    const Game *game;
    Settings *settings;
    Screen screen;
    vec2s pointer;
    KeyNames keys;
} Occasion;

// Only `size`, `is_shown`, `act` and `draw` must be given. A `bool` that is not explained tells whether the
// picture has changed.
typedef struct {
    size_t size; // of its state, which begins as all zeroes
    void (*clear)(void *state);

    // By the game's mode, or because it was opened. The last in the list that is shown has the controls.
    bool (*is_shown)(const void *state, const Game *game);
    bool hides_hud; // and the screens under it
    bool has_cards; // it draws the party's cards itself, where the HUD does

    Context context; // of its actions, if not CONTEXT_MENU

    // Hears each action while no screen is shown. True if it has taken the action.
    bool (*open)(void *state, Action action, const Occasion *occasion);

    // Only the screen that has the controls hears these. ACTION_CLICK is at the occasion's pointer.
    void (*act)(void *state, Action action, const Occasion *occasion);
    bool (*repeats)(const void *state, Action action); // while held; without this, up and down do
    bool (*point)(void *state, const Occasion *occasion);
    bool (*is_typing)(const void *state); // a key that types is then only a character
    void (*type)(void *state, gunichar character);
    // Each event, before it becomes an action. True if it is spent.
    bool (*hear)(void *state, InputEvent event, const Occasion *occasion);

    // True if it has a command to give. One that is hidden is asked too, unless another is shown.
    bool (*take_command)(void *state, const Game *game, Command *command);

    // Every screen hears these, shown or not.
    void (*follow)(void *state, const Occasion *occasion); // the events of the latest command
    void (*forget)(void *state); // the game was replaced, and all pointers into it or its rules are void
    bool (*advance)(void *state, double seconds, const Occasion *occasion);
    double (*rest)(const void *state); // seconds until the picture next changes: 0 to INFINITY

    // It may note in its state what it has measured.
    void (*draw)(void *state, Canvas *canvas, const Occasion *occasion);
} ScreenDef;
