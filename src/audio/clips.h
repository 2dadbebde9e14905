// The game's effects by name, each decoded when it is first wanted. NAME-1.ogg, NAME-2.ogg and so on are
// variants of NAME. For this folder only.
#pragma once

#include "audio/voice.h"

typedef struct Clips Clips;

Clips *clips_create(const char *folder);
void clips_destroy(Clips *clips);

// Never the same variant twice running. NULL if there is none of that name, which is no error.
const Clip *clips_pick(Clips *clips, const char *name, GError **error);
