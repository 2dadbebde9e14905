#include "plating.h"

#include "noise.h"

const Alloy PLATING_STEEL = {.dull = 0x3c4860, .bright = 0x56688a, .stain = 0x34282c, .rivet_pitch = 0.0625f};
const Alloy PLATING_COPPER = {.dull = 0x985030, .bright = 0xc87844, .stain = 0x2c5c58, .rivet_pitch = 0.05f};

static const float RIVET_INSET = 0.024f;
static const float RIVET_RADIUS = 0.0115f;

static float from_nearest(float position, float pitch) {
    return (fract(position / pitch + 0.5f) - 0.5f) * pitch;
}

static float rivet_at(const Alloy *alloy, vec2s offset, vec2s size) {
    vec2s row = glms_vec2_subs(glms_vec2_scale(size, 0.5f), RIVET_INSET);
    vec2s inside = xy(row.x - fabsf(offset.x), row.y - fabsf(offset.y));
    float pitch_x = row.x / glm_max(1, roundf(row.x / alloy->rivet_pitch));
    float pitch_y = row.y / glm_max(1, roundf(row.y / alloy->rivet_pitch));
    float distance = glm_min(length(from_nearest(offset.x, pitch_x), inside.y),
                             length(inside.x, from_nearest(offset.y, pitch_y)));
    return dome(distance / RIVET_RADIUS);
}

Texel plating_sheet(const Alloy *alloy, int id, vec2s offset, vec2s size) {
    float edge = glm_min(size.x / 2 - fabsf(offset.x), size.y / 2 - fabsf(offset.y));
    float cloud = noise_fractal(offset, (Fractal){.across = 10, .up = 6, .octaves = 2, .seed = id});
    float dent = glms_vec2_norm(noise_shard(glms_vec2_adds(offset, 3 + id % 7), 26).offset);
    float rivet = rivet_at(alloy, offset, size);
    float face = ramp(0.001f, 0.007f, edge);
    float stain = ramp(0.1f, 0.65f, cloud + 0.38f * ramp(0.06f, 0, edge)) * (1 - rivet);
    vec3s colour =
        mix(rgb(alloy->dull), rgb(alloy->bright), saturate(0.7f * noise_hash(id, 1) + 0.6f * rivet));
    colour = mix(colour, rgb(alloy->stain), 0.75f * stain);
    return (Texel){.colour = glms_vec3_scale(colour, (0.2f + 0.8f * face) * (1.06f - 0.2f * dent)),
                   .height = 0.008f * face + 0.009f * rivet + 0.0022f * dent * dent,
                   .gloss = stain > 0.5f ? 0.3f : 0.6f};
}

Texel plating_courses(const Alloy *alloy, vec2s at, vec2s size) {
    int row = (int)floorf(at.y / size.y);
    float along = fract(at.x + (row % 2 ? size.x / 2 : 0)) / size.x;
    vec2s offset = xy((fract(along) - 0.5f) * size.x, (fract(at.y / size.y) - 0.5f) * size.y);
    return plating_sheet(alloy, 5 * row + (int)along, offset, size);
}

Texel plating_strap(Texel under, vec2s at, float middle, float width) {
    float outside = fabsf(at.y - middle) - width / 2;
    if (outside > 0)
        return texel_shade(under, 1 - 0.45f * ramp(0.03f, 0, outside));
    Texel strap =
        plating_sheet(&PLATING_STEEL, 3, xy(fract(at.x + 0.5f) - 0.5f, at.y - middle), xy(1, width));
    strap.height += 0.02f;
    return texel_shade(strap, 1.15f);
}

vec3s plating_heat(float heat) {
    vec3s colour = mix(rgb(0x180808), rgb(0xc01c08), ramp(0, 0.35f, heat));
    colour = mix(colour, rgb(0xff6c10), ramp(0.3f, 0.62f, heat));
    return mix(colour, rgb(0xffe070), ramp(0.6f, 1, heat));
}
