// The forms of what a collage is made of.
#include "collage.h"
#include "noise.h"

enum { TRAIT_BEND = 20, TRAIT_PHASE, TRAIT_SKEW };

static const float THORN_PITCH = 0.05f;

// One half is in shade, as if it were folded along the rib.
static float leaf_of_width(const Scrap *scrap, vec2s at, float half_width, Texel *look) {
    float vein = fract((at.x - 1.1f * fabsf(at.y)) / (0.42f * scrap->reach.x));
    float shade = fabsf(at.y) < 0.0013f ? 0.6f : (at.y > 0 ? 1.06f : 0.86f) * (vein < 0.14f ? 0.86f : 1);
    *look = (Texel){.colour = glms_vec3_scale(scrap->colour, shade), .height = 0.22f * fabsf(at.y)};
    return glm_min(0.85f * (half_width - fabsf(at.y)), scrap->reach.x - fabsf(at.x));
}

float scrap_leaf(const Scrap *scrap, vec2s at, Texel *look) {
    float along = at.x / scrap->reach.x;
    return leaf_of_width(scrap, at, scrap->reach.y * (1 - along * along) * (0.95f - 0.3f * glm_min(along, 1)),
                         look);
}

float scrap_oak_leaf(const Scrap *scrap, vec2s at, Texel *look) {
    float along = at.x / scrap->reach.x;
    float lobes = 0.55f + 0.45f * fabsf(sinf(6.2f * along - 1.6f * fabsf(at.y) / scrap->reach.y));
    return leaf_of_width(scrap, at, scrap->reach.y * dome(along) * (0.9f + 0.25f * along) * lobes, look);
}

float scrap_berry(const Scrap *scrap, vec2s at, Texel *look) {
    float radius = scrap->reach.x, from_centre = glms_vec2_norm(at);
    bool is_glint = length(at.x + 0.3f * radius, at.y - 0.3f * radius) < 0.25f * radius;
    *look = (Texel){.colour = mix(scrap->colour, xyz(1, 0.9f, 0.8f), is_glint ? 0.6f : 0),
                    .height = 0.5f * radius * dome(from_centre / radius)};
    return radius - from_centre;
}

// From the middle line of a stem, which winds within its reach.
static float off_stem(const Scrap *scrap, vec2s at) {
    float pace = (2 + 2.5f * noise_hash(scrap->id, TRAIT_BEND)) / scrap->reach.x;
    float phase = pace * at.x + 6.3f * noise_hash(scrap->id, TRAIT_PHASE);
    float swing = 0.6f * scrap->reach.y;
    return (at.y - swing * sinf(phase)) / length(1, swing * pace * cosf(phase));
}

static Texel stem_look(const Scrap *scrap, vec2s at, float across, float radius) {
    float grain = noise_solid(xyz(14 * at.x, 3.2f * across / radius, (float)(scrap->id % 97)), 1);
    float round = dome(across / radius);
    float shade = (round > 0.72f ? 1.05f : 0.74f) * (grain > 0.2f ? 0.66f : 1);
    return (Texel){.colour = glms_vec3_scale(scrap->colour, shade), .height = 0.55f * radius * round};
}

// It is thickest at its start.
float scrap_root(const Scrap *scrap, vec2s at, Texel *look) {
    float radius = 0.4f * scrap->reach.y * sqrtf(saturate(0.5f - 0.5f * at.x / scrap->reach.x)) + 0.0001f;
    float across = off_stem(scrap, at);
    if (fabsf(across) < radius)
        *look = stem_look(scrap, at, across, radius);
    return glm_min(radius - fabsf(across), scrap->reach.x - fabsf(at.x));
}

float scrap_briar(const Scrap *scrap, vec2s at, Texel *look) {
    float radius = 0.12f * scrap->reach.y * dome(at.x / scrap->reach.x) + 0.0001f;
    float across = off_stem(scrap, at);
    float place = fract((at.x - 0.4f * fabsf(across)) / (2 * THORN_PITCH) + (across > 0 ? 0.5f : 0)) - 0.5f;
    float thorn = 0.3f * (3 * radius - fabsf(across)) - 2 * THORN_PITCH * fabsf(place);
    if (fabsf(across) < radius)
        *look = stem_look(scrap, at, across, radius);
    else
        *look = (Texel){.colour = rgb(0xe8d0a0)};
    return glm_min(glm_max(radius - fabsf(across), thorn), scrap->reach.x - fabsf(at.x));
}

// A slab with its corners knocked off, each by a different amount.
float scrap_stone(const Scrap *scrap, vec2s at, Texel *look) {
    vec2s spare = xy(scrap->reach.x - fabsf(at.x), scrap->reach.y - fabsf(at.y));
    float knock = 0.25f + 0.75f * noise_hash(scrap->id * 4 + (at.x > 0) + 2 * (at.y > 0), TRAIT_SKEW);
    float corner = 0.75f * (0.6f * spare.x + spare.y - 0.6f * knock * scrap->reach.y);
    vec3s place = xyz(at.x, at.y, (float)(scrap->id % 89));
    float mottle = noise_solid(place, 16) + 0.5f * noise_solid(place, 48);
    float inside = glm_min(glm_min(spare.x, spare.y), corner) + 0.003f * mottle;
    float shade = (mottle > 0.18f ? 1.1f : 1) * (mottle < -0.25f ? 0.86f : 1) * (inside < 0.009f ? 0.84f : 1);
    *look = (Texel){.colour = glms_vec3_scale(scrap->colour, shade),
                    .height = 0.008f * ramp(0, 0.016f, inside) + 0.0012f * ramp(0.12f, 0.24f, mottle)};
    return inside;
}
