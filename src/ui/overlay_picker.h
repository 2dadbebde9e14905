// The overlay's list of maps to jump to, a page at a time.
#pragma once

#include "content/world.h"
#include "ui/form.h"

typedef struct {
    bool is_open;
    int map; // the one with the focus
    vec2s pointer;
} MapPicker;

// Takes a menu action, or a key that has none. True if it has closed on a choice, which is `map`.
bool map_picker_act(MapPicker *picker, const World *world, Action action, Control control, Screen screen);

void map_picker_point(MapPicker *picker, const World *world, Screen screen, vec2s pointer);
void map_picker_draw(const MapPicker *picker, const World *world, Canvas *canvas);
