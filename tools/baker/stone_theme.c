// The grey and ochre masonry of the gaol.
#include "stone_theme.h"

#include "banner.h"
#include "openings.h"
#include "picture.h"

#define GAOL_COLOURS .cool = 0x6f7678, .warm = 0x948872, .mortar = 0x2b2824, .moss = 0x434a32

static const Rock WALL_ROCK = {GAOL_COLOURS, .brightness = 1, .roughness = 1, .chipping = 1};
const Rock GAOL_FLAG_ROCK = {GAOL_COLOURS, .brightness = 0.9f, .roughness = 0.8f, .chipping = 0.9f};
static const Rock VAULT_ROCK = {GAOL_COLOURS, .brightness = 0.72f, .roughness = 1.4f, .chipping = 1.2f};
static const Rock DRESSED_ROCK = {GAOL_COLOURS, .brightness = 1.1f, .roughness = 0.95f, .chipping = 0.6f};
static const Rock ARCH_ROCK = {GAOL_COLOURS, .brightness = 1.28f, .roughness = 1, .chipping = 0.8f};

static const Masonry WALL = {.rock = &WALL_ROCK,
                             .courses = 10,
                             .stones_per_course = 3,
                             .seed = 4,
                             .wear = {.cracks = 0.2f, .moss = 0.5f, .streaks = 0.6f}};
static const Masonry FLOOR = {.kind = SURFACE_LEVEL,
                              .rock = &GAOL_FLAG_ROCK,
                              .courses = 4,
                              .stones_per_course = 3,
                              .seed = 12,
                              .wear = {.cracks = 0.1f, .moss = 0.1f, .streaks = 0.45f, .puddles = 0.1f}};
static const Masonry VAULT = {.kind = SURFACE_LEVEL,
                              .rock = &VAULT_ROCK,
                              .courses = 10,
                              .stones_per_course = 5,
                              .seed = 21,
                              .wear = {.cracks = 0.2f, .streaks = 0.6f}};
static const Masonry TRIM = {.rock = &DRESSED_ROCK, .courses = 7, .seed = 7};

static const MasonryFace SOUND_WALL = {&WALL, .seed = 1,
                                       .wear = {.cracks = 0.15f, .moss = 0.4f, .streaks = 0.55f}};
static const MasonryFace CRACKED_WALL = {&WALL, .seed = 2,
                                         .wear = {.cracks = 0.7f, .moss = 0.5f, .streaks = 0.6f}};
static const MasonryFace DAMP_WALL = {&WALL, .seed = 3, .wear = {.cracks = 0.3f, .moss = 1, .streaks = 0.9f}};
const MasonryFace GAOL_PLAIN_WALL = {&WALL, .seed = 4,
                                     .wear = {.cracks = 0.25f, .moss = 0.4f, .streaks = 0.5f}};

static const MasonryFace SOUND_FLOOR = {&FLOOR, .seed = 1,
                                        .wear = {.cracks = 0.15f, .streaks = 0.45f, .puddles = 0.2f}};
static const MasonryFace CRACKED_FLOOR = {
    &FLOOR, .seed = 2, .wear = {.cracks = 0.7f, .moss = 0.15f, .streaks = 0.5f, .puddles = 0.3f}};
static const MasonryFace WET_FLOOR = {
    &FLOOR, .seed = 3, .wear = {.cracks = 0.3f, .moss = 0.22f, .streaks = 0.45f, .puddles = 0.9f}};

static const MasonryFace CEILING = {&VAULT, .seed = 1, .wear = {.cracks = 0.25f, .streaks = 0.6f}};
static const MasonryFace PILLARS = {&TRIM, .seed = 5,
                                    .wear = {.cracks = 0.2f, .moss = 0.85f, .streaks = 0.55f}};

static const Opening DOOR = {.face = &GAOL_PLAIN_WALL, .surround = &ARCH_ROCK};
static const Opening GRATE = {.face = &CEILING, .surround = &GAOL_FLAG_ROCK};

const Picture STONE_THEME_PICTURES[] = {
    {.name = "stone-wall-1", .surface = {SURFACE_UPRIGHT, masonry_texel, &SOUND_WALL}},
    {.name = "stone-wall-2", .surface = {SURFACE_UPRIGHT, masonry_texel, &CRACKED_WALL}},
    {.name = "stone-wall-3", .surface = {SURFACE_UPRIGHT, masonry_texel, &DAMP_WALL}},
    {.name = "stone-wall-banner",
     .surface = {SURFACE_UPRIGHT, masonry_texel, &GAOL_PLAIN_WALL},
     .decorate = banner_hang},
    {.name = "stone-floor-1", .surface = {SURFACE_LEVEL, masonry_texel, &SOUND_FLOOR}},
    {.name = "stone-floor-2", .surface = {SURFACE_LEVEL, masonry_texel, &CRACKED_FLOOR}},
    {.name = "stone-floor-3", .surface = {SURFACE_LEVEL, masonry_texel, &WET_FLOOR}},
    {.name = "stone-ceiling", .surface = {SURFACE_LEVEL, masonry_texel, &CEILING}},
    {.name = "stone-ceiling-grate", .surface = {SURFACE_LEVEL, opening_grate_texel, &GRATE}},
    {.name = "stone-trim", .surface = {SURFACE_UPRIGHT, masonry_trim_texel, &PILLARS}},
    {.name = "oak-door", .surface = {SURFACE_UPRIGHT, opening_door_texel, &DOOR}},
    {0},
};
