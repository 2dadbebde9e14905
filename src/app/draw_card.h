// One map in the picture that `draw` makes: its title, axes, chart and routes, and its captions beside it.
// All measures are in pixels.
#pragma once

#include "app/draw_survey.h"
#include "ui/canvas.h"

typedef struct {
    int map;
    GArray *captions;
    float cell_size;
    Rect place;
} Card;

Card card_of(const Survey *survey, int map);
void card_clear(Card *card);

// Sets the size of its cells and its own. A `scale` under 1 makes it smaller, but never illegible.
void card_fit(Card *card, const Survey *survey, float scale);

void card_draw(const Card *card, Canvas *canvas, const Survey *survey);

// The badge that ends the route of the survey's fault of that index.
void route_badge_draw(Canvas *canvas, const Survey *survey, int fault, vec2s centre);
