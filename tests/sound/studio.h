// The real mixer on OpenAL's loopback device, which has no clock and gives the same samples each time. Its
// limiter is off, so that nothing hides a mix that is too loud. Levels are in decibels below full scale.
#pragma once

#include "audio/mixer.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#define SOUND_FOLDER SOURCE_FOLDER "/data/sounds"
#define SILENCE (-120.0)

enum { RATE = 44100 };
typedef enum { LEFT, RIGHT } Ear;

typedef struct {
    ALCdevice *device;
    ALCcontext *context;
    GAsyncQueue *faults;
    Mixer *mixer;
    Soundscape soundscape; // change it, and record
    GArray *tape;          // the latest recording: floats, left and right by turns
} Studio;

// Silent, with every volume full.
Studio *studio_create(void);
// Of a tape made with ALC_MONO_SOFT, only the peak means anything.
Studio *studio_create_with(ALCint channels);
void studio_destroy(Studio *studio);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Studio, studio_destroy)

// As a script would. It copies the name.
void studio_play(Studio *studio, const char *name, Bearing bearing);

void studio_record(Studio *studio, double seconds);

// Onto the end of the tape.
void studio_record_on(Studio *studio, double seconds);

double decibels(double gain);
double tape_sample(const Studio *studio, int frame, Ear ear);
double tape_peak(const Studio *studio);
double tape_offset(const Studio *studio);

// The root mean square: of one ear, and of both in the loudest fifth of a second.
double tape_level(const Studio *studio, Ear ear);
double tape_loudest(const Studio *studio);

// The same, of the change from one sample to the next.
double tape_treble(const Studio *studio);
