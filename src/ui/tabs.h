// A row of tabs, between the keys that step through them.
#pragma once

#include "ui/key_labels.h"

typedef struct {
    Rect place;
    int count;
    int chosen;
} Tabs;

// The tab that is chosen after the action.
int tabs_act(const Tabs *tabs, Action action, vec2s pointer);

Rect tab_place(const Tabs *tabs, int index);
void tabs_draw(const Tabs *tabs, const char *const *labels, Canvas *canvas, const KeyNames *keys);
