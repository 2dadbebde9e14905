// What places look and sound like. The rules never read any of this.
#pragma once

#include "content/origin.h"

enum { MAX_VARIANTS = 8 };

// The most different surfaces that one map may show, its theme's included.
enum { MAP_MAX_SURFACES = 48 };

// A picture of the game's, or one of the modder's. Its paths are known to lie inside the one or the other.
typedef struct {
    const char *name;
    const char *path;        // NULL for "sky", the ceiling or roof that is not there
    const char *normal_path; // NULL if it has no normal map
    bool is_modders;
    Origin origin; // where it was first named
} Surface;

// A place picks one of these by a hash of where it is.
typedef struct {
    const Surface *items[MAX_VARIANTS];
    int count;
} Variants;

typedef enum {
    ROLE_WALL,
    ROLE_FLOOR,
    ROLE_CEILING,
    ROLE_DOOR,
    ROLE_ROOF,   // on top of a wall under the open sky; a theme may have none
    ROLE_TRIM,   // pillars, arches and steps
    ROLE_BANNER, // now and then, in place of a wall; a theme may have none
    ROLE_GRATE,  // in place of a ceiling, with moonlight under it; a theme may have none
    ROLE_SCONCE, // in place of a torch's iron basket; a theme may have none
    ROLE_LITTER, // in place of the bones; likewise
    ROLE_COUNT
} Role;

// Its pictures stand flat, and are no part of the solid geometry.
static inline bool role_is_cutout(Role role) {
    return role == ROLE_ROOF || role == ROLE_SCONCE || role == ROLE_LITTER;
}

// <paint> sets the roles before this one.
enum { PAINTED_ROLE_COUNT = ROLE_TRIM };

// What steps sound on.
typedef enum {
    FOOTING_STONE,
    FOOTING_WET,
    FOOTING_LEAVES,
    FOOTING_SALT,
    FOOTING_METAL,
    FOOTING_MARBLE,
    FOOTING_COUNT
} Footing;

// As the XML spells them, and ended by NULL.
extern const char *const footing_names[FOOTING_COUNT + 1];
extern const char *const ambience_names[];

typedef enum {
    ARCH_ROUND,
    ARCH_POINTED,
    ARCH_SEGMENTAL,
    ARCH_LINTEL,
    ARCH_CORBEL,
    ARCH_STYLE_COUNT
} ArchStyle;
typedef enum {
    PILLAR_SQUARE,
    PILLAR_ROUND,
    PILLAR_POST,
    PILLAR_TRUNK,
    PILLAR_BUTTRESS,
    PILLAR_STYLE_COUNT
} PillarStyle;

// Colours are 0xRRGGBB.
typedef struct {
    const char *name;
    Variants surfaces[ROLE_COUNT];
    const Surface *sky; // a panorama, seen wherever the ceiling is "sky"
    unsigned ambient, fog, lantern, torch, moon;
    bool arches; // and with them the pillars that stand free in halls
    ArchStyle arch;
    PillarStyle pillar;
    bool torches, flames, bones;
    Footing steps;
    const char *ambience; // one of the game's, or the path of a modder's file; NULL for silence
} Theme;
