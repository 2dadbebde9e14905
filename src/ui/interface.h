// Everything between the player's hands and the game's commands, and all that is drawn over the view.
// It reads the game and never changes it. Only drawing needs a GL context.
#pragma once

#include "game/game.h"
#include "input/input_event.h"
#include "input/move_queue.h"
#include "ui/map_screen.h"
#include "ui/menu.h"
#include "ui/messages.h"
#include "view/camera.h"

typedef struct {
    Menu menu;
    MapScreen map;
    Travel *travel; // while the party walks by itself
    Messages *messages;
    MoveQueue moves;
    Action last_move;
    vec2s pointer;
    bool showing_keys;
    bool has_pad_in_hand;
} Interface;

// Borrows the settings, and changes them as the player asks.
Interface *interface_create(Settings *settings, KeyCharacter key_character);
void interface_destroy(Interface *interface);

// True if the picture must be drawn again.
bool interface_handle(Interface *interface, const Game *game, InputEvent event, Screen screen);

// What the player has just written on a map, if anything. Ask after each event.
bool interface_take_edit(Interface *interface, MapEdit *edit);

// Whether a menu or the full map has the controls.
static inline bool interface_is_in_menu(const Interface *interface) {
    return interface->menu.page || interface->map.is_open;
}

// The move that the player wants now, if any. Ask only when the last has been played.
bool interface_take_command(Interface *interface, const Game *game, Command *command);

// Reacts to the events of the game's latest command.
void interface_follow(Interface *interface, const Game *game);

void interface_draw(const Interface *interface, Canvas *canvas, const Game *game, Viewpoint place);
