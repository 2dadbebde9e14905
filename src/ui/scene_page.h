// A page of the story that takes the whole screen: a title and some paragraphs over the darkened view, with
// perhaps a figure beside them.
#pragma once

#include "ui/canvas.h"

typedef struct {
    const char *title, *text;
    const Surface *picture; // may be NULL
    float presence;         // of the darkness, from 0 to 1
    float clarity;          // of the rest
    float floor;            // how much of the screen's foot it leaves for something else
} ScenePage;

// The band at the foot of the screen, in which keys may be shown.
Rect scene_page_footer(Screen screen);

void scene_page_draw(Canvas *canvas, const ScenePage *page);
