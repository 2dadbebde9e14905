// Plays sounds on the current OpenAL context. It has no clock and no thread of its own.
#pragma once

#include "audio/sound.h"

// More than this at once are only a din: the one that is nearest its end gives way.
enum { MOST_EFFECTS = 5 };

typedef struct Mixer Mixer;

// `folder` holds effects, ambience and music. Each fault, as a sentence, is pushed on `faults`, to be freed
// by whoever takes it.
Mixer *mixer_create(const char *folder, GAsyncQueue *faults);
void mixer_destroy(Mixer *mixer);

// What is new in it fades in, and what has left it fades out.
void mixer_set(Mixer *mixer, const Soundscape *soundscape);

// Takes all the Sounds out of the array. One that has only just begun is not begun again.
void mixer_play(Mixer *mixer, GArray *sounds);

// Nothing that it has been told is heard until this is called. Returns the seconds until it must be called
// again, which may be INFINITY.
double mixer_advance(Mixer *mixer, double seconds);

// Whether the master volume has faded to nothing.
bool mixer_is_mute(const Mixer *mixer);
