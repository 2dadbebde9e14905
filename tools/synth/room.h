// Reverberation, by convolution with noise that dies away and darkens.
#pragma once

#include "track.h"

typedef struct {
    double seconds; // to a thousandth; 0 for the open air
    double wetness; // the echo's strength against the sound's
} Room;

void room_apply(Track *track, Room room);
