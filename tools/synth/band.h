// The instruments, and the notation that they play from.
#pragma once

#include "track.h"

// `seconds` is the note's written length; what is plucked or struck rings on past it.
typedef void Instrument(Track *track, Placing placing, double pitch, double seconds);

Instrument harp, lute, viol, drone, horn, choir, bell, chime;

typedef struct {
    Instrument *instrument;
    double beat; // in seconds
    double gain, pan;
} Player;

// From the beat `start`. Notes are written as "D4 Bb3:2 -:0.5 D3+A3": a length in beats lasts until the next
// is given, "-" is a rest, "+" makes a rolled chord, and "|" is for the eye.
void play(Track *track, Player player, double start, const char *notes);

// A frame drum, with a letter for each beat: D is its middle, d the same but softly, T and t its rim, and "."
// a rest. The player needs no instrument.
void drum(Track *track, Player player, double start, const char *strokes);
