// Where the parts of the full map lie on the screen.
#pragma once

#include "input/action.h"
#include "ui/canvas.h"

typedef struct {
    Rect sheet;  // the panel with the title, the chart and a line of words
    Rect window; // the chart's part of it
    Rect legend;
    Rect bar; // of buttons
} MapLayout;

MapLayout map_layout(Screen screen);

// Each shows its action's key, and can be clicked in its place.
typedef struct {
    Action action;
    const char *label;
} MapButton;

enum { MAP_BUTTON_COUNT = 11 };
extern const MapButton map_buttons[MAP_BUTTON_COUNT];

Rect map_button_place(Screen screen, int index);

// ACTION_NONE if there is no button there.
Action map_button_at(Screen screen, vec2s pointer);
