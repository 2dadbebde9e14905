// The brick house fronts and cobbles of the ruined city.
#include "cobbles.h"
#include "house.h"
#include "picture.h"

static const Rock LIMESTONE = {.cool = 0x7c8080,
                               .warm = 0x969080,
                               .mortar = 0x2b2824,
                               .moss = 0x465234,
                               .brightness = 1,
                               .roughness = 0.9f,
                               .chipping = 0.9f};
static const Rock BRICK = {
    .cool = 0x6e4c42, .warm = 0x946850, .mortar = 0x5c5448, .brightness = 1, .roughness = 1, .chipping = 1};
static const Rock GRANITE = {.cool = 0x6a7278,
                             .warm = 0x8c8478,
                             .mortar = 0x302c24,
                             .moss = 0x44522f,
                             .brightness = 0.95f,
                             .roughness = 0.9f,
                             .chipping = 0.35f};

static const Masonry FRONT = {.rock = &LIMESTONE, .wear = {.cracks = 0.25f, .moss = 0.5f, .streaks = 0.55f}};
static const Masonry ROAD = {.kind = SURFACE_LEVEL,
                             .rock = &GRANITE,
                             .courses = 10,
                             .stones_per_course = 8,
                             .seed = 31,
                             .wear = {.cracks = 0.1f, .streaks = 0.35f}};

static const House BARE_HOUSE = {
    {&FRONT, .seed = 1, .wear = {.moss = 0.7f, .streaks = 0.6f}}, &BRICK, .plaster = -0.05f};
static const House SHUTTERED_HOUSE = {{&FRONT, .seed = 2, .wear = {.moss = 0.5f, .streaks = 0.6f}},
                                      &BRICK,
                                      .plaster = 0.05f,
                                      .front = HOUSE_WINDOW};
static const House TIMBERED_HOUSE = {{&FRONT, .seed = 3, .wear = {.moss = 0.5f, .streaks = 0.5f}},
                                     &BRICK,
                                     .plaster = 0.25f,
                                     .front = HOUSE_TIMBERED};

static const Cobbles DRY_ROAD = {.face = {&ROAD, .seed = 1, .wear = {.streaks = 0.35f}}};
static const Cobbles WET_ROAD = {.face = {&ROAD, .seed = 2, .wear = {.streaks = 0.4f}},
                                 .puddle_radius = 0.35f};

const Picture STREET_THEME_PICTURES[] = {
    {.name = "brick-wall-1", .surface = {SURFACE_UPRIGHT, house_texel, &BARE_HOUSE}},
    {.name = "brick-wall-2", .surface = {SURFACE_UPRIGHT, house_texel, &SHUTTERED_HOUSE}},
    {.name = "brick-wall-3", .surface = {SURFACE_UPRIGHT, house_texel, &TIMBERED_HOUSE}},
    {.name = "cobbles-1", .surface = {SURFACE_LEVEL, cobbles_texel, &DRY_ROAD}},
    {.name = "cobbles-2", .surface = {SURFACE_LEVEL, cobbles_texel, &WET_ROAD}},
    {0},
};
