// What a thing is like, apart from its name: by this it is known again after a renaming.
#pragma once

#include "base/digest.h"
#include "content/world.h"

// Of its size and faces.
Digest likeness_of_map(const Map *map);

// Of an item's, class's, status's or monster's numbers, or of a portrait's picture. 0 for any other kind.
Digest likeness_of_definition(Defines kind, const Definition *definition);

typedef enum { MILESTONE_KEY, MILESTONE_GATE, MILESTONE_FIGHT, MILESTONE_KIND_COUNT } MilestoneKind;

// A key, a name of gates or a fixed fight, with the first cell in which it is found.
typedef struct {
    MilestoneKind kind;
    const char *name;
    int flag; // -1 for a fight
    Place place;
} Milestone;

// Each Milestone of the world, at any difficulty: the flags in their order, and then the fights.
GArray *world_milestones(const World *world);
