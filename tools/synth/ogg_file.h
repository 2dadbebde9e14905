#pragma once

#include "track.h"

typedef struct {
    int channels;  // only what has one can be given a place
    float quality; // from 0 to 1
    double top;    // in kilohertz: no bits are spent above it
} Encoding;

// As Ogg Vorbis.
bool ogg_file_write(const Track *track, Encoding encoding, const char *path, GError **error);
