// Reads the journal's quests. What their steps name is looked up once the whole world is known.
#pragma once

#include "load/loading.h"

enum { WORLD_MAX_QUESTS = 500, QUEST_MAX_STEPS = 100, STEP_MAX_NAMES = 32 };

void quests_read(Loading *loading, const XmlElement *root);

// After the flags and the scripts.
void quests_resolve(Loading *loading);
