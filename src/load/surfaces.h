// From the names of pictures to the world's Surfaces: the game's own, or a modder's pictures.
#pragma once

#include "content/world.h"
#include "load/name_table.h"
#include "load/xml_document.h"

enum { WORLD_MAX_OWN_PICTURES = 2000 };

typedef enum {
    SHELF_SURFACES,
    SHELF_SKIES,
    SHELF_MONSTERS,
    SHELF_PORTRAITS,
    SHELF_KEEPERS,
    SHELF_ROOFS,
    SHELF_SCENERY,
    SHELF_ACTORS,
    SHELF_COUNT
} ShelfKind;

// One of the game's folders of textures. It is listed only when a name is not among those already met.
typedef struct {
    char *folder;
    bool has_normals;
    NameTable names; // each one's path
    bool is_listed, has_suggestions;
} Shelf;

typedef struct {
    World *world;
    Diagnostics *diagnostics;
    const char *folder; // the world's
    bool trusts_names;  // while the game's own data is read, its textures are not looked for
    Shelf shelves[SHELF_COUNT];
    Shelf figures;       // the names alone of all the shelves that a script may draw on, once one is unknown
    GHashTable *by_path; // a Surface, or NULL for a picture that was refused
    const Surface *open_sky;
    int own_count; // of the modder's pictures
} Surfaces;

// As the XML spells them.
extern const char *const role_names[ROLE_COUNT];

Surfaces surfaces_create(World *world, const char *folder, const char *data_folder, Diagnostics *diagnostics);
void surfaces_clear(Surfaces *surfaces);

bool surfaces_is_on_shelf(Surfaces *surfaces, ShelfKind kind, const char *name);

// NULL if it is neither on that shelf nor a picture in the world's folder, which is reported.
const Surface *surfaces_find(Surfaces *surfaces, ShelfKind kind, const char *name, const Origin *origin);

// The same for a speaker or a scene, whose picture may be an actor's, monster's, prop's, keeper's or
// portrait's.
const Surface *surfaces_find_figure(Surfaces *surfaces, const char *name, const Origin *origin);

// Read the attribute named for the role, and `sky`. Each leaves its result alone if the attribute is absent.
void surfaces_read(Surfaces *surfaces, const XmlElement *element, const Origin *origin, Role role,
                   Variants *variants);
void surfaces_read_sky(Surfaces *surfaces, const XmlElement *element, const Origin *origin,
                       const Surface **sky);

// Holds a map, with its theme, paints and props, to MAP_MAX_SURFACES.
void surfaces_check_count(const Map *map, Diagnostics *diagnostics);
