// The panel of buttons by which a mouse moves the party. It stands over the last card while the mouse is in
// hand.
#pragma once

#include "ui/key_labels.h"

Rect helm_place(Screen screen);

// It has no width for an action that has no button.
Rect helm_button_place(Screen screen, Action action);

// ACTION_NONE if there is no button there.
Action helm_button_at(Screen screen, vec2s pointer);

// The picture on that action's button.
void helm_draw_face(Canvas *canvas, Action action, vec2s centre, float size);

// The button of `pointed`, if it has one, is lit and named.
void helm_draw(Canvas *canvas, Action pointed, bool is_pressed, const KeyNames *keys);
