// One OpenAL source, and the sound that it plays: from memory, or from a file as it goes. For this folder
// only.
#pragma once

#include "audio/ogg.h"
#include "audio/sound.h"

#include <AL/al.h>

// A whole sound, decoded.
typedef struct {
    ALuint buffer;
    double seconds;
} Clip;

enum { LONGEST_CLIP_SECONDS = 30 };

// What a file has beyond the longest is left out.
bool clip_load(Clip *clip, const char *path, GError **error);
void clip_clear(Clip *clip);

enum { STREAM_BUFFERS = 4 };

// A stream that is left this long does not run dry.
#define STREAM_PATIENCE 0.5

typedef struct {
    char *name;
    guint64 key; // a presence's
    Volume volume;
    Bearing bearing;
    double age, seconds; // the second is INFINITY for a loop
    float level, goal;   // from 0 to 1
    float fade;          // the seconds that `level` takes to go the whole way
    bool is_ending;      // it is over once it has faded out

    ALuint source, muffler;
    Clip own_clip; // one that goes with it
    Ogg *stream;
    ALuint buffers[STREAM_BUFFERS];
} Voice;

// It is silent until it has been advanced. It starts `skip` seconds in.
Voice *voice_of_clip(const char *name, Clip clip, bool loops, double skip);

// It loops.
Voice *voice_of_file(const char *name, const char *path, GError **error);

void voice_destroy(Voice *voice);

void voice_end(Voice *voice, float fade);

// Fades, and keeps a stream fed. `gain` is that of its volume. False once it is over, or if it fails.
bool voice_advance(Voice *voice, double seconds, float gain, GError **error);
