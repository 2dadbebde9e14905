// Reads who stands in a fixed fight, and keeps the world's fights from sharing a name.
#pragma once

#include "load/place.h"
#include "load/rulebook.h"

typedef struct {
    World *world;
    GHashTable *by_name; // those whose names were typed
} Fights;

Fights fights_create(World *world);
void fights_clear(Fights *fights);

// The fight's origin, areas and difficulties must be set. Its keys and gates are left to flags.h.
void fights_read(Fights *fights, Rulebook *book, const XmlElement *element, const Layout *layout,
                 Feature *fight);
