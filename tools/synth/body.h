// Things that are struck, each a set of modes that die away at their own rates.
#pragma once

#include "track.h"

typedef struct {
    double ratio, gain;
    double life; // as a share of the whole sound's
} Mode;

// Each is ended by a mode of zeroes.
extern const Mode BELL[], CHIME[], IRON[], COIN[], WOOD[], STONE[], CLAY[], SKIN[];

void strike(Track *track, Placing placing, const Mode *body, double pitch, double seconds);

// A weight landing. It has enough above its pitch to be heard on small loudspeakers.
void thud(Track *track, Placing placing, double pitch, double seconds);

// A bubble, whose pitch rises as it nears the surface.
void drip(Track *track, Placing placing, double pitch);

// Many small things, at random.
typedef struct {
    double seconds;
    int count;
    const Mode *body; // with none they are cracks of noise
    double low, high; // their pitches
    double ring;      // how long each lasts; with none they are drips
    bool is_steady;   // or else they thin out and fade
    double spread;    // to either side
} Scatter;

void scatter(Track *track, Placing placing, Scatter shape);
