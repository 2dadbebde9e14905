// Emblems are bevelled pieces, lit from the top left, with ink between them. Lengths are from the middle of
// one, y down; pieces keep within 28.
#pragma once

#include "image.h"
#include "polygon.h"

enum { ENAMEL_SIZE = 128 };

enum {
    PALE = 0xe6dcc0,
    GOLD = 0xe8b850,
    RED = 0xd8443c,
    BLUE = 0x6cb0f0,
    ICE = 0xbce8ff,
    STEEL = 0xb4bcc8,
    IRON = 0x6c7482,
    WOOD = 0xb07c44,
    HIDE = 0x94603a,
    GREEN = 0x84cc50,
    VIOLET = 0xa078e0,
    YELLOW = 0xffe060,
};

typedef struct {
    Image *image;
    float turn;        // of what it draws, clockwise, in turns
    bool is_outlining; // an emblem is first drawn swollen and in ink
} Enamel;

typedef void (*Emblem)(Enamel pen);

Image *enamel_draw(Emblem emblem);

void enamel_plate(Enamel pen, int colour, Polygon outline);
// Takes the right half, from top to bottom.
void enamel_mirrored(Enamel pen, int colour, Polygon half);
void enamel_disc(Enamel pen, int colour, vec2s centre, float radius);
void enamel_wire(Enamel pen, int colour, float width, Polygon path);
void enamel_ring(Enamel pen, int colour, vec2s centre, float radius, float width);
void enamel_drop(Enamel pen, int colour, vec2s centre, float radius);

// A flat line of ink, over what is there.
void enamel_score(Enamel pen, float width, Polygon path);
