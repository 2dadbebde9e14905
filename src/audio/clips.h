// The game's effects by name, each decoded when it is first wanted. NAME-1.ogg, NAME-2.ogg and so on are
// variants of NAME. For this folder only.
#pragma once

#include "audio/voice.h"

typedef struct Clips Clips;

Clips *clips_create(const char *folder);
void clips_destroy(Clips *clips);

bool clips_has(const Clips *clips, const char *name);

// Never the same variant twice running. NULL if it is missing or damaged, which sets `error` the first time.
const Clip *clips_pick(Clips *clips, const char *name, GError **error);
