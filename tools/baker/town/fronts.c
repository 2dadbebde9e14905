// The fronts of the houses that can be entered. The game adds their eaves, signs and lamps.
#include "facade.h"
#include "picture.h"
#include "street_theme.h"
#include "wood.h"

#define LAMPLIT .glass = {0xffd878, 0xff9a38}, .is_lit = true

static const Rock SANDSTONE = {.cool = 0x8c8270,
                               .warm = 0xac9870,
                               .mortar = 0x3a342a,
                               .moss = 0x465234,
                               .brightness = 1,
                               .roughness = 0.6f,
                               .chipping = 0.5f};
static const Rock MARBLE = {.cool = 0x98a4a8,
                            .warm = 0xb4b0a0,
                            .mortar = 0x3c4040,
                            .moss = 0x465a3c,
                            .brightness = 1,
                            .roughness = 0.5f,
                            .chipping = 0.6f};
static const Masonry HALL = {.rock = &SANDSTONE,
                             .courses = 13,
                             .stones_per_course = 5,
                             .seed = 8,
                             .wear = {.cracks = 0.1f, .moss = 0.3f, .streaks = 0.4f}};
static const Masonry SHRINE = {.rock = &MARBLE,
                               .courses = 11,
                               .stones_per_course = 4,
                               .seed = 9,
                               .wear = {.cracks = 0.25f, .moss = 0.7f, .streaks = 0.5f}};
static const MasonryFace HALL_FACE = {&HALL, .seed = 1,
                                      .wear = {.cracks = 0.1f, .moss = 0.2f, .streaks = 0.4f}};
static const MasonryFace SHRINE_FACE = {&SHRINE, .seed = 1,
                                        .wear = {.cracks = 0.3f, .moss = 0.6f, .streaks = 0.5f}};

// A door, with a window on each side. The game sets a glow before each window.
static Texel add_openings(Texel wall, const Door *door, const Window *window, vec2s at) {
    Texel texel = facade_add_window(wall, window, xy(fabsf(at.x - 0.5f) - 0.31f, at.y - 0.3f));
    return facade_add_door(texel, door, xy(at.x - 0.5f, at.y));
}

static Texel guild_texel(const void *wall, vec2s at) {
    const Door door = {{.half_width = 0.15f, .spring = 0.58f}, .paint = 0x34507c, .is_double = true};
    const Window window = {{.half_width = 0.066f, .spring = 0.22f}, LAMPLIT};
    const Window fanlight = {{.half_width = 0.1f, .spring = 0.02f}, LAMPLIT};
    Texel texel = facade_add_window(masonry_texel(wall, at), &fanlight, xy(at.x - 0.5f, at.y - 0.84f));
    return add_openings(texel, &door, &window, at);
}

static Texel shop_texel(const void *house, vec2s at) {
    const Door door = {{.half_width = 0.14f, .spring = 0.68f, .is_flat = true}, .paint = 0x386048};
    const Window window = {{.half_width = 0.088f, .spring = 0.34f, .is_flat = true}, LAMPLIT};
    const Window transom = {{.half_width = 0.155f, .spring = 0.12f, .is_flat = true}, LAMPLIT};
    const vec2s fascia[][2] = {{xy(0.04f, 0.73f), xy(0.96f, 0.73f)}};
    Texel texel = facade_add_window(house_texel(house, at), &transom, xy(at.x - 0.5f, at.y - 0.79f));
    return wood_add_beams(add_openings(texel, &door, &window, at), at, fascia, G_N_ELEMENTS(fascia));
}

static Texel inn_texel(const void *house, vec2s at) {
    const Door door = {{.half_width = 0.15f, .spring = 0.56f}, .paint = 0x8c3828};
    const Window window = {{.half_width = 0.078f, .spring = 0.27f, .is_flat = true}, LAMPLIT};
    const vec2s beams[][2] = {
        {xy(0.1f, 0.83f), xy(0.3f, 1.13f)},    {xy(0.9f, 0.83f), xy(0.7f, 1.13f)},
        {xy(0.48f, 0.83f), xy(0.32f, 1.13f)},  {xy(0.52f, 0.83f), xy(0.68f, 1.13f)},
        {xy(0.04f, 0.82f), xy(0.96f, 0.815f)},
    };
    Texel texel = wood_add_beams(house_texel(house, at), at, beams, G_N_ELEMENTS(beams));
    return add_openings(texel, &door, &window, at);
}

static Texel temple_texel(const void *wall, vec2s at) {
    const Door door = {
        {.half_width = 0.15f, .spring = 0.5f, .point = 0.1f}, .paint = 0x787468, .is_double = true};
    const Window lancet = {{.half_width = 0.056f, .spring = 0.24f, .point = 0.08f},
                           .glass = {0x5fe8d0, 0xd8f0a0},
                           .is_lit = true};
    Texel texel = facade_add_rose(masonry_texel(wall, at), 0.085f, xy(at.x - 0.5f, at.y - 0.9f));
    return add_openings(texel, &door, &lancet, at);
}

const Picture HOUSE_FRONT_PICTURES[] = {
    {.name = "guild", .surface = {SURFACE_UPRIGHT, guild_texel, &HALL_FACE}},
    {.name = "shop", .surface = {SURFACE_UPRIGHT, shop_texel, &STREET_BARE_HOUSE}},
    {.name = "inn", .surface = {SURFACE_UPRIGHT, inn_texel, &STREET_PLASTERED_HOUSE}},
    {.name = "temple", .surface = {SURFACE_UPRIGHT, temple_texel, &SHRINE_FACE}},
    {0},
};
