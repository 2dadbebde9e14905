// The dungeon's flat pictures: the game's own, a map's cutouts and its sky. They are kept from one map to the
// next, so that a change costs only what is new. One that was not foreseen is read when it is first drawn.
#pragma once

#include "view/cutouts.h"

typedef enum {
    SPRITE_GLOW,
    SPRITE_SPARKS,
    SPRITE_ICONS,
    SPRITE_SCONCE,
    SPRITE_FLAME,
    SPRITE_BONES,
    SPRITE_KEY,
    SPRITE_PADLOCK,
    SPRITE_LEVER_WHEEL,
    SPRITE_LEVER_HANDLE,
    SPRITE_SIGNPOST,
    SPRITE_ALTAR,
    SPRITE_SPIKES,
    SPRITE_SPIRAL_STAIR,
    SPRITE_LAMP,
    SPRITE_SIGNS, // one for each ServiceKind
    SPRITE_COUNT = SPRITE_SIGNS + SERVICE_KIND_COUNT
} Sprite;

typedef struct {
    bool dressed;
    Gallery *cutouts, *skies;
    const char *paths[SPRITE_COUNT];
    const Texture *sky; // of the map last loaded; may be NULL
    int sky_repeats;    // how many times it is shown round the horizon
} Sprites;

// Borrows the queue. Needs no GL context.
Sprites sprites_create(ImageQueue *images, bool dressed);
void sprites_clear(Sprites *sprites);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sprites, sprites_clear)

// As gallery_expect does: all that the map shows, or the sparks that a blow makes on any.
void sprites_expect(Sprites *sprites, const Map *map, Leeway *leeway);
void sprites_expect_blows(Sprites *sprites, Leeway *leeway);

// Waits for all that the map shows. A picture that cannot be read is left out, and the first such is told of.
bool sprites_load(Sprites *sprites, const Map *map, GError **error);

// Frees those not used since the last sweep. The map on show must have been expected or loaded since then.
void sprites_sweep(Sprites *sprites);

// NULL if it cannot be read.
const Texture *sprites_texture(const Sprites *sprites, Sprite sprite);
