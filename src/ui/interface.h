// Everything between the player's hands and the game's commands, and all that is drawn over the view.
// It reads the game and never changes it. Only drawing needs a GL context.
#pragma once

#include "game/game.h"
#include "input/input_event.h"
#include "input/move_queue.h"
#include "ui/menu.h"
#include "ui/messages.h"
#include "view/camera.h"

typedef struct {
    Menu menu;
    Messages *messages;
    MoveQueue moves;
    Action last_move;
    vec2s pointer;
    bool showing_keys;
} Interface;

// Borrows the settings, and changes them as the player asks.
Interface *interface_create(Settings *settings, KeyCharacter key_character);
void interface_destroy(Interface *interface);

// True if the picture must be drawn again.
bool interface_handle(Interface *interface, InputEvent event, Screen screen);

// The move that the player wants now, if any. Ask only when the last has been played.
bool interface_take_command(Interface *interface, Command *command);

// Reacts to the events of the game's latest command.
void interface_follow(Interface *interface, const Game *game);

void interface_draw(const Interface *interface, Canvas *canvas, const Game *game, Viewpoint place);
