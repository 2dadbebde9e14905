// A table of short games, each of which must end in a known story.
#pragma once

#include "arena.h"

typedef struct {
    const char *name, *xml, *commands, *story;
} Scene;

// Adds a test for each, under "/topic/name".
void add_scenes(const char *topic, const Scene *scenes, size_t count);
