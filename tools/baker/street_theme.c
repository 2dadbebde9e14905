// The brick house fronts, cobbles and great wall of the ruined city.
#include "street_theme.h"

#include "cobbles.h"
#include "metal.h"
#include "openings.h"
#include "picture.h"
#include "town/facade.h"
#include "wood.h"

const Rock STREET_LIMESTONE = {.cool = 0x7c8080,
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

static const Masonry FRONT = {.rock = &STREET_LIMESTONE,
                              .wear = {.cracks = 0.25f, .moss = 0.5f, .streaks = 0.55f}};
static const Masonry ROAD = {.kind = SURFACE_LEVEL,
                             .rock = &GRANITE,
                             .courses = 10,
                             .stones_per_course = 8,
                             .seed = 31,
                             .wear = {.cracks = 0.1f, .streaks = 0.35f}};

const House STREET_BARE_HOUSE = {
    {&FRONT, .seed = 1, .wear = {.moss = 0.7f, .streaks = 0.6f}}, &BRICK, .plaster = -0.05f};
static const House SHUTTERED_HOUSE = {{&FRONT, .seed = 2, .wear = {.moss = 0.5f, .streaks = 0.6f}},
                                      &BRICK,
                                      .plaster = 0.05f,
                                      .front = HOUSE_WINDOW};
static const House TIMBERED_HOUSE = {{&FRONT, .seed = 3, .wear = {.moss = 0.5f, .streaks = 0.5f}},
                                     &BRICK,
                                     .plaster = 0.25f,
                                     .front = HOUSE_TIMBERED};

const House STREET_PLASTERED_HOUSE = {
    {&FRONT, .seed = 4, .wear = {.moss = 0.3f, .streaks = 0.45f}}, &BRICK, .plaster = 0.45f};

static const Masonry QUOINS = {.rock = &STREET_LIMESTONE, .courses = 10, .seed = 17};
static const MasonryFace PILLARS = {&QUOINS, .seed = 3,
                                    .wear = {.cracks = 0.15f, .moss = 0.7f, .streaks = 0.7f}};

static const Rock BASALT = {.cool = 0x5c646c,
                            .warm = 0x7c786c,
                            .mortar = 0x24221f,
                            .moss = 0x434f32,
                            .brightness = 1,
                            .roughness = 1.7f,
                            .chipping = 1.5f};
static const Masonry CURTAIN = {.rock = &BASALT,
                                .courses = 6,
                                .stones_per_course = 2,
                                .seed = 41,
                                .wear = {.cracks = 0.25f, .moss = 0.7f, .streaks = 0.75f}};
const MasonryFace STREET_RAMPART = {&CURTAIN, .seed = 1,
                                    .wear = {.cracks = 0.4f, .moss = 0.9f, .streaks = 0.8f}};

static const Cobbles DRY_ROAD = {.face = {&ROAD, .seed = 1, .wear = {.streaks = 0.35f}}};
static const Cobbles WET_ROAD = {.face = {&ROAD, .seed = 2, .wear = {.streaks = 0.4f}},
                                 .puddle_radius = 0.35f};

static Texel street_door_texel(const void *house, vec2s at) {
    const Door door = {
        .arch = {.half_width = DOOR_RADIUS, .spring = DOOR_SPRING}, .paint = 0x3c5458, .is_double = true};
    return facade_add_door(house_texel(house, at), &door, xy(at.x - 0.5f, at.y));
}

// Barred with baulks of oak, and sealed with Bal's eye.
static Texel city_gate_texel(const void *wall, vec2s at) {
    const Door gate = {.arch = {.half_width = 0.35f, .spring = 0.68f, .point = 0.12f}, .is_double = true};
    const vec2s baulks[][2] = {{xy(0.1f, 0.2f), xy(0.9f, 0.8f)}, {xy(0.9f, 0.18f), xy(0.1f, 0.82f)}};
    Texel texel = facade_add_door(masonry_texel(wall, at), &gate, xy(at.x - 0.5f, at.y));
    texel = wood_add_beams(texel, at, baulks, G_N_ELEMENTS(baulks));
    vec2s offset = glms_vec2_subs(at, 0.5f);
    if (metal_seal_distance(offset) > 0)
        return texel_shade(texel, 1 - 0.55f * ramp(0.014f, 0, metal_seal_distance(offset)));
    texel = metal_seal(offset);
    texel.height += 0.035f;
    return texel;
}

const Picture STREET_THEME_PICTURES[] = {
    {.name = "brick-wall-1", .surface = {SURFACE_UPRIGHT, house_texel, &STREET_BARE_HOUSE}},
    {.name = "brick-wall-2", .surface = {SURFACE_UPRIGHT, house_texel, &SHUTTERED_HOUSE}},
    {.name = "brick-wall-3", .surface = {SURFACE_UPRIGHT, house_texel, &TIMBERED_HOUSE}},
    {.name = "street-door", .surface = {SURFACE_UPRIGHT, street_door_texel, &STREET_BARE_HOUSE}},
    {.name = "street-trim", .surface = {SURFACE_UPRIGHT, masonry_trim_texel, &PILLARS}},
    {.name = "city-wall", .surface = {SURFACE_UPRIGHT, masonry_texel, &STREET_RAMPART}},
    {.name = "city-gate", .surface = {SURFACE_UPRIGHT, city_gate_texel, &STREET_RAMPART}},
    {.name = "cobbles-1", .surface = {SURFACE_LEVEL, cobbles_texel, &DRY_ROAD}},
    {.name = "cobbles-2", .surface = {SURFACE_LEVEL, cobbles_texel, &WET_ROAD}},
    {0},
};
