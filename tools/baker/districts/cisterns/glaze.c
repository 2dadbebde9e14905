#include "glaze.h"

#include "noise.h"

enum { COLOUR_GROUT = 0x2c322c, COLOUR_BISCUIT = 0x7c5a44, COLOUR_SLIME = 0x3a4a24, COLOUR_LIME = 0xdcdcc8 };
enum { COLOUR_SCUM = 0x5c5430, WAVES = 8 };

static const vec2s BRICK = {{0.125f, 0.05f}};
static const float FRIEZE_FOOT = 0.4f;
static const float FRIEZE_HEIGHT = 0.1f;

GlazedTile glaze_bond(vec2s at, vec2s size) {
    int course = (int)floorf(at.y / size.y);
    float along = fract(at.x + 0.5f * size.x * (course & 1)) / size.x;
    vec2s inside = xy(0.5f - fabsf(fract(along) - 0.5f), 0.5f - fabsf(fract(at.y / size.y) - 0.5f));
    return (GlazedTile){.id = course * 64 + (int)along,
                        .joint = glm_min(inside.x * size.x, inside.y * size.y)};
}

Texel glaze_texel(GlazedTile tile, vec2s at) {
    float grain = noise_fractal(at, (Fractal){.across = 32, .up = 32, .octaves = 3, .seed = 3});
    Texel bed = {.colour = glms_vec3_scale(rgb(COLOUR_GROUT), 1 + 0.6f * grain), .height = 0.002f * grain};
    if (tile.is_lost)
        return texel_shade(
            texel_mix(bed, (Texel){.colour = rgb(COLOUR_BISCUIT)}, 0.6f * ramp(0, 0.01f, tile.joint)),
            1 + grain);
    // Glaze pools in the middle, and crazes.
    float crazing = ramp(0.0022f, 0, noise_shard(at, 30).edge) * ramp(0.5f, 1, noise_hash(tile.id, 3));
    float tone = 0.78f + 0.34f * noise_hash(tile.id, 1) + 0.12f * grain - 0.35f * crazing;
    vec3s colour = mix(rgb(tile.colour), rgb(0x7c8450), 0.3f * noise_hash(tile.id, 2));
    Texel face = {.colour = glms_vec3_scale(colour, tone),
                  .height = 0.003f + 0.003f * ramp(0, 0.011f, tile.joint) + 0.0015f * noise_hash(tile.id, 4),
                  .gloss = 0.7f};
    Texel chip = {.colour = rgb(COLOUR_BISCUIT), .height = 0.002f};
    face = texel_mix(face, chip, ramp(0.001f, 0, tile.joint - 0.03f * (grain - 0.2f)));
    return texel_mix(bed, face, ramp(0.0012f, 0.003f, tile.joint));
}

static Texel stain(Texel texel, int colour, float amount) {
    texel.colour = mix(texel.colour, rgb(colour), saturate(amount));
    texel.gloss *= 1 - 0.7f * saturate(amount);
    return texel;
}

Texel glaze_weather(Texel texel, vec2s at, float foulness) {
    const float tides[] = {0.24f, 0.63f, 0.78f};
    float blotch = noise_fractal(at, (Fractal){.across = 4, .up = 5, .octaves = 5, .seed = 11});
    float runs = noise_fractal(at, (Fractal){.across = 16, .up = 1, .octaves = 4, .seed = 23});
    for (size_t i = 0; i < G_N_ELEMENTS(tides); i++) {
        float below = tides[i] + 0.022f * blotch - at.y;
        texel = stain(texel, COLOUR_SCUM,
                      ramp(-0.003f, 0.002f, below) * (0.1f + 0.45f * ramp(0.07f + 0.1f * runs, 0, below)));
        texel = stain(texel, COLOUR_LIME, 0.5f * ramp(0.006f, 0, fabsf(below + 0.006f)) * (0.7f + blotch));
    }
    texel = stain(texel, COLOUR_SLIME,
                  0.85f * ramp(0.2f + 0.45f * foulness, 0, at.y + 0.25f * blotch + 0.2f * runs));
    texel = stain(texel, COLOUR_SLIME,
                  (0.35f + 0.6f * foulness) * ramp(-0.05f, -0.45f, runs + 0.3f * blotch) *
                      ramp(0.2f, 1.2f, at.y));
    float lime = ramp(0, 0.45f, runs - 0.1f - 0.6f * (WALL_HEIGHT - at.y) + 0.3f * foulness + 0.25f * blotch);
    texel.height = glm_lerp(texel.height, 0.008f, 0.7f * lime);
    return stain(texel, COLOUR_LIME, 0.7f * lime);
}

// A running wave, white on deep green.
static GlazedTile frieze(vec2s at) {
    GlazedTile tile = glaze_bond(xy(at.x, at.y - FRIEZE_FOOT), xy(1.0f / WAVES, FRIEZE_HEIGHT));
    vec2s local = xy((fract(at.x * WAVES) - 0.5f) / WAVES, at.y - FRIEZE_FOOT);
    bool is_swell = local.y < 0.03f || length(local.x + 0.008f, local.y - 0.038f) < 0.044f;
    bool is_hollow = length(local.x - 0.02f, local.y - 0.046f) < 0.023f;
    tile.colour = is_swell && !is_hollow && local.y > 0.014f ? GLAZE_WHITE : GLAZE_DEEP;
    return tile;
}

Texel glaze_wall(vec2s at, float foulness) {
    foulness *= ramp(0.44f, 0.25f, fabsf(at.x - 0.5f));
    if (at.y >= FRIEZE_FOOT && at.y < FRIEZE_FOOT + FRIEZE_HEIGHT) {
        Texel texel = glaze_texel(frieze(at), at);
        texel.height += 0.004f;
        return glaze_weather(texel, at, foulness);
    }
    GlazedTile tile = glaze_bond(at, BRICK);
    int course = (int)(at.y / BRICK.y);
    bool is_green =
        at.y < FRIEZE_FOOT || course == 10 || course == 19 || course == 21 || (course == 20 && tile.id % 2);
    tile.colour = is_green ? GLAZE_GREEN : GLAZE_WHITE;
    int column = tile.id % 64;
    float spalling = 0.75f - 0.22f * length(column - 4.2f, 0.5f * (course - 14));
    tile.is_lost = foulness > 0 && noise_hash(tile.id, 9) < spalling && column > 1 && column < 7;
    return glaze_weather(glaze_texel(tile, at), at, foulness);
}
