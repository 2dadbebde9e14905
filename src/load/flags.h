// The names of keys and gates. Each becomes one of the world's flags, and may be used before it is defined.
#pragma once

#include "content/world.h"
#include "load/name_table.h"
#include "load/xml_document.h"

enum { WORLD_MAX_FLAGS = 4000 };

typedef struct {
    World *world;
    Diagnostics *diagnostics;
    NameTable keys, gates;
    GPtrArray *definitions;
    GArray *uses;
    bool is_over_limit;
} Flags;

Flags flags_create(World *world, Diagnostics *diagnostics);
void flags_clear(Flags *flags);

// Reads the names in a fight, key, lock, gate, switch or plate, whose origin and difficulties must be set.
// Any other feature has none.
void flags_read(Flags *flags, const XmlElement *element, Feature *feature);

// Reads a script's opens, closes, gives, needs and once. The last is a gate that stands nowhere and starts
// open.
void flags_read_promise(Flags *flags, const XmlElement *element, Feature *script, Promise *promise);

void flags_resolve(Flags *flags);
