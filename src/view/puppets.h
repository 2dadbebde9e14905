// Draws the actors, from the scene's Pageant.
#pragma once

#include "view/pageant.h"
#include "view/spot.h"

// How a puppet stands in this frame.
typedef struct {
    const Cutout *cutout; // NULL if it has no picture
    bool is_mirrored;
    vec3s place; // on the floor, in the lens's space
    float bottom, height, width;
    float faded;
} Posture;

// What shares the party's cell keeps ahead of the eye, and a little aside.
Posture puppet_posture(const Spot *spot, const Puppet *puppet);

// Those that are to be seen in the cell.
int puppets_in(const Spot *spot, Puppet puppets[MOST_PUPPETS]);

void puppets_draw(const Spot *spot);

// What the party carries, and its blow. They go over all else in the view.
void puppets_draw_hands(const Spot *eye);
