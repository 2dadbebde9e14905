// The numbers and words that rise from those whom something befalls. They keep their own time, so that they
// can be read at any speed of battle.
#pragma once

#include "game/event.h"
#include "ui/canvas.h"

enum { MAX_FLOATERS = 48 };

typedef struct {
    FighterId over;
    int number;
    const char *word; // in place of the number
    const char *sign; // before the number
    const char *note; // after it, in small letters
    const char *icon;
    unsigned colour;
    bool is_large;
    float age;
    float lift, room; // how far it has made way for later ones, and how far it must
} Floater;

// All zeroes is empty. They point into the rules.
typedef struct {
    Floater items[MAX_FLOATERS];
    int count;
} Floaters;

// Most events have none.
void floaters_add(Floaters *floaters, const Event *event);
void floaters_advance(Floaters *floaters, float seconds);

// `anchors` has a point for each fighter.
void floaters_draw(const Floaters *floaters, Canvas *canvas, const vec2s *anchors);
