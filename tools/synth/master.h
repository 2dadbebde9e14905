// The last things done to every sound.
#pragma once

#include "track.h"

// Takes out what is too low to hear, and sets the loudness, in decibels below full scale: that of the whole
// of a loop, and of the loudest fifth of a second of anything else. It is left quieter if it would peak too
// high. A sound that ends is cut where it has died away. With one channel, only the first is of use.
void master(Track *track, double loudness, int channels);
