// Reads <script>s, and gives each a name of its own. What they declare is left to flags.h and links.h.
#pragma once

#include "load/place.h"
#include "load/surfaces.h"

enum { WORLD_MAX_SCRIPTS = 20000, WORLD_MAX_SCRIPT_MIB = 16, MAX_SCRIPT_TURNS = 1000000 };

#define SCRIPT_ATTRIBUTES "on", "every", "cooldown", "runs", "file", "name", "title", "picture"

typedef struct Scripts {
    World *world;
    GHashTable *uses; // from a name to how many scripts have had it
    size_t bytes;     // of their sources
    bool is_over_limit;
} Scripts;

Scripts scripts_create(World *world);
void scripts_clear(Scripts *scripts);

// The feature's origin, cells and side must be set. `placing` is the actor that it is typed in, or NULL.
void scripts_read(Scripts *scripts, Surfaces *surfaces, const XmlElement *element, const Layout *layout,
                  Feature *feature, Feature *placing);

// Those that are typed in a kind of actor. They come before any that it has from its base.
void scripts_read_kinds(Scripts *scripts, Surfaces *surfaces, const XmlElement *element, ActorKind *kind);

// Once links, flags and rules are resolved.
void scripts_resolve(Scripts *scripts);

// Once the scripts are compiled. Each may be an actor's, a monster's, a prop's, a keeper's or a portrait.
void scripts_find_pictures(World *world, Surfaces *surfaces);
