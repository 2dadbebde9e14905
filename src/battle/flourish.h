// How each kind of blow or spell looks where it lands. A sight is a function of its age alone.
#pragma once

#include "game/command.h"
#include "ui/canvas.h"

enum { MAX_SIGHTS = 24 };

typedef struct {
    Flourish flourish;
    FighterId on;
    bool is_grand; // larger, and with soul light: an evocation's
    unsigned seed;
    float age;
} Sight;

// All zeroes is empty.
typedef struct {
    Sight items[MAX_SIGHTS];
    int count;
    unsigned begun;
} Sights;

void sights_add(Sights *sights, Flourish flourish, FighterId on, bool is_grand);
void sights_advance(Sights *sights, float seconds);

// `bodies` has a square for each fighter.
void sights_draw(const Sights *sights, Canvas *canvas, const Rect *bodies);
