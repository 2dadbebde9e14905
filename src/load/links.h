// The maps of a world by name, and the links between them, which are joined once every map is known.
#pragma once

#include "load/name_table.h"
#include "load/place.h"

typedef struct {
    World *world;
    Diagnostics *diagnostics;
    NameTable maps; // of Layout
    GPtrArray *layouts;
    GArray *loose_ends;
} Links;

Links links_create(World *world, Diagnostics *diagnostics);
void links_clear(Links *links);

// Reads the name of a <map>. The caller fills in the rest of the layout.
Layout *links_add_map(Links *links, const XmlElement *element);

// Reads where a link on the map `home` leads.
void links_read(Links *links, const XmlElement *element, const Layout *home, Feature *link);

void links_resolve(Links *links);
