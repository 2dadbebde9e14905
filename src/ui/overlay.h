// The modder's overlay: where the party is and where that was typed, and two ways to cheat. Like the rest of
// the interface it only reads the game, and says what it wants done.
#pragma once

#include "game/game.h"
#include "input/bindings.h"
#include "input/input_event.h"
#include "ui/overlay_picker.h"

// All zeroes is closed.
typedef struct {
    bool is_open;
    MapPicker picker;
} Overlay;

typedef enum {
    OVERLAY_IGNORED, // the event is for the rest of the interface
    OVERLAY_TAKEN,
    OVERLAY_FLIP_GHOST,
    OVERLAY_JUMP, // to the picker's map
} OverlayAnswer;

// Its keys are fixed, but give way to any that the player has bound.
OverlayAnswer overlay_handle(Overlay *overlay, const Game *game, const Bindings *bindings, InputEvent event,
                             Screen screen);

// While it is closed, only a reminder of its key.
void overlay_draw(const Overlay *overlay, Canvas *canvas, const Game *game);

// How far a route has been played.
void overlay_draw_progress(Canvas *canvas, int played, int length);
