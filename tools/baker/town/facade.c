#include "facade.h"

#include "metal.h"
#include "palette.h"
#include "street_theme.h"
#include "wood.h"

enum { COLOUR_LEAD = 0x201810, COLOUR_AMBER = 0xffb040, ROSE_PETALS = 8 };

static const float PLANK_WIDTH = 0.058f;
static const float PANE_WIDTH = 0.052f;
static const float RECESS = -0.016f;

// Negative outside. The sill is not counted.
static float inside_arch(Archway arch, vec2s offset) {
    if (arch.is_flat)
        return glm_min(arch.half_width - fabsf(offset.x), arch.spring - offset.y);
    return arch.half_width + arch.point -
           length(fabsf(offset.x) + arch.point, glm_max(offset.y - arch.spring, 0));
}

static Texel dressed_stone(Block block) {
    Texel texel = block_small_texel(&STREET_LIMESTONE, block, 1.5f);
    texel.height += 0.026f;
    return texel_shade(texel, 1.2f);
}

// `outside` is the distance from the opening.
static Texel frame(Archway arch, vec2s offset, float outside, float width) {
    if (arch.is_flat) {
        bool is_head = offset.y > arch.spring;
        return wood_beam(is_head ? 7 : 8, is_head ? xy(offset.y, offset.x) : offset,
                         glm_min(outside, width - outside), 0.034f);
    }
    const float stone = 1.25f * width;
    float rise = offset.y - arch.spring;
    float along =
        rise < 0 ? rise
                 : atan2f(rise, fabsf(offset.x) + arch.point) * (arch.half_width + arch.point + width / 2);
    return dressed_stone(masonry_band_block((Band){.along = along / stone + 20,
                                                   .across = outside - width / 2,
                                                   .stone_size = xy(stone, width),
                                                   .seed = offset.x < 0 ? 51 : 52}));
}

static Texel add_frame(Texel wall, Archway arch, vec2s offset, float width) {
    float outside = -inside_arch(arch, offset);
    if (outside < width)
        return frame(arch, offset, outside, width);
    return texel_shade(wall, 1 - 0.4f * ramp(width + 0.025f, width, outside));
}

static Texel planks(const Door *door, vec2s offset) {
    int plank = (int)floorf(offset.x / PLANK_WIDTH) + 30;
    float from_gap = PLANK_WIDTH * (0.5f - fabsf(fract(offset.x / PLANK_WIDTH) - 0.5f));
    Texel texel = wood_beam(plank, offset, from_gap, RECESS);
    float grain = wood_grain(plank, offset);
    float paint =
        door->paint ? ramp(-0.15f, 0.1f, grain + 1.1f * offset.y) * ramp(0.001f, 0.005f, from_gap) : 0;
    texel.colour = mix(texel.colour,
                       glms_vec3_scale(rgb(door->paint), 0.85f + 0.3f * noise_hash(plank, 4) + 0.4f * grain),
                       0.85f * paint);
    return texel;
}

// Strap hinges that taper from the jamb, and a ring. `from_hinge` runs across a leaf `width` wide.
static Texel add_ironwork(Texel texel, vec2s offset, float from_hinge, float width, float spring) {
    float from_strap = glm_min(fabsf(offset.y - 0.13f), fabsf(offset.y - spring + 0.04f));
    float tip = 0.8f * width - from_hinge;
    if (from_strap < 0.02f * ramp(-0.3f * width, 0.6f * width, tip) * (tip > 0) ||
        fabsf(tip) + from_strap < 0.022f) {
        float nail =
            dome(length((fract(from_hinge / PLANK_WIDTH) - 0.5f) * PLANK_WIDTH, from_strap) / 0.008f);
        return texel_shade(metal_iron(offset, RECESS + 0.007f + 0.007f * nail), 0.7f);
    }
    vec2s from_boss = xy(from_hinge - width + 0.058f, offset.y - 0.37f);
    float ring = glm_max(dome((length(from_boss.x, from_boss.y + 0.028f) - 0.027f) / 0.006f),
                         dome(glms_vec2_norm(from_boss) / 0.015f));
    return ring > 0 ? metal_brass(offset, RECESS + 0.006f + 0.012f * ring, 0.1f) : texel;
}

Texel facade_add_door(Texel wall, const Door *door, vec2s offset) {
    Archway arch = door->arch;
    float inside = inside_arch(arch, offset);
    if (inside < 0)
        return add_frame(wall, arch, offset, arch.is_flat ? 0.045f : 0.3f * arch.half_width);
    float from_hinge = arch.half_width + (door->is_double ? -fabsf(offset.x) : offset.x);
    Texel texel = add_ironwork(planks(door, offset), offset, from_hinge,
                               (door->is_double ? 1 : 2) * arch.half_width, arch.spring);
    float seam = door->is_double ? ramp(0.001f, 0.004f, fabsf(offset.x)) : 1;
    return texel_shade(texel, (0.45f + 0.6f * ramp(0, 0.04f, inside)) * seam);
}

static Texel glass(vec3s colour, float from_lead, bool is_lit) {
    Texel lead = {.colour = rgb(COLOUR_LEAD), .height = RECESS + 0.003f};
    Texel pane = {.colour = colour, .height = RECESS, .gloss = is_lit ? 0 : 0.8f, .glow = is_lit};
    return texel_mix(lead, pane, ramp(0.0012f, 0.0032f, from_lead));
}

static Texel diamond_panes(const Window *window, vec2s offset, float inside) {
    vec2s lattice =
        xy((offset.x + 0.62f * offset.y) / PANE_WIDTH + 20, (offset.x - 0.62f * offset.y) / PANE_WIDTH + 20);
    float from_lead =
        0.85f * PANE_WIDTH * (0.5f - glm_max(fabsf(fract(lattice.x) - 0.5f), fabsf(fract(lattice.y) - 0.5f)));
    vec3s colour = mix(rgb(window->glass[0]), rgb(window->glass[1]),
                       noise_hash((int)lattice.x * 57 + (int)lattice.y, 6));
    return glass(glms_vec3_scale(colour, 0.62f + 0.38f * ramp(0, 0.045f, inside)),
                 glm_min(from_lead, inside - 0.003f), window->is_lit);
}

Texel facade_add_window(Texel wall, const Window *window, vec2s offset) {
    const float sill_height = 0.04f;
    Archway arch = window->arch;
    float width = arch.is_flat ? 0.024f : 0.034f;
    if (offset.y < 0) {
        Block sill = block_oblong(77, xy(offset.x, offset.y + sill_height / 2),
                                  xy(2 * (arch.half_width + width + 0.012f), sill_height));
        return sill.joint > 0 ? dressed_stone(sill)
                              : texel_shade(wall, 1 - 0.4f * ramp(-0.025f, 0, sill.joint));
    }
    float inside = inside_arch(arch, offset);
    if (inside < 0)
        return add_frame(wall, arch, offset, width);
    return window->glass[0] ? diamond_panes(window, offset, glm_min(inside, offset.y)) : (Texel){.gap = 1};
}

Texel facade_add_rose(Texel wall, float radius, vec2s offset) {
    const float rim = 0.045f;
    float out = glms_vec2_norm(offset);
    float turns = atan2f(offset.y, offset.x) / (2 * GLM_PIf) + 1;
    if (out > radius + rim)
        return texel_shade(wall, 1 - 0.4f * ramp(0.025f, 0, out - radius - rim));
    if (out > radius)
        return dressed_stone(
            masonry_band_block((Band){.along = turns * 2 * ROSE_PETALS,
                                      .across = out - radius - rim / 2,
                                      .stone_size = xy(GLM_PIf * (radius + rim / 2) / ROSE_PETALS, rim),
                                      .seed = 53}));
    vec2s in_petal = polar(out / radius, (fract(turns * ROSE_PETALS) - 0.5f) / ROSE_PETALS);
    float petal = 0.2f * (1 - length((in_petal.x - 0.64f) / 0.33f, in_petal.y / 0.21f));
    float hub = 0.24f - out / radius;
    float inside = radius * glm_max(petal, hub);
    if (inside < 0)
        return (Texel){.colour = glms_vec3_scale(rgb(STREET_LIMESTONE.cool), 0.8f),
                       .height = 0.012f * ramp(0, -0.012f, inside)};
    vec3s colour = mix(rgb(COLOUR_SOUL), rgb(COLOUR_AMBER), hub > 0 ? 1 : ramp(0.7f, 0.25f, in_petal.x));
    return glass(colour, glm_min(inside, radius * fabsf(in_petal.x - 0.68f)), true);
}
