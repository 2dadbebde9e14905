// A mixer on a thread of its own, so that the game never waits for the sound card or a decoder. With no card
// it does nothing.
#pragma once

#include "audio/sound.h"

typedef struct Speaker Speaker;

// Asks OpenAL to print nothing. It changes the environment, so call it before any thread is started.
void speaker_hush(void);

// It opens the card only when it is first given a master volume. Its thread calls `wake` when there is a
// fault to take.
Speaker *speaker_create(const char *data_folder, void (*wake)(void));
void speaker_destroy(Speaker *speaker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Speaker, speaker_destroy)

// Takes all the Sounds out of the array.
void speaker_send(Speaker *speaker, const Soundscape *soundscape, GArray *sounds);

// Why a file could not be played, or NULL. The caller frees it.
char *speaker_take_fault(Speaker *speaker);
