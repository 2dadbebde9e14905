#include "kit.h"

#include "palette.h"

enum { TEETH_PER_SIDE = 4, HEM_CORNERS = 15, RAG_HOLES = 4 };

const Material MATERIAL_BONE = {.colour = 0xd8cba6, .stain = 0x8a7048, .grime = 0.7f, .gloss = 0.1f};
const Material MATERIAL_IRON = {.colour = 0x5c646e, .stain = COLOUR_RUST, .grime = 0.85f, .gloss = 0.9f};
const Material MATERIAL_RED_CLOTH = {.colour = COLOUR_BAL_RED, .stain = 0x481a1e, .grime = 0.7f};
const Material MATERIAL_DARK = {.colour = COLOUR_INK};
static const Material MATERIAL_TOOTH = {.colour = 0xf0e6c8, .gloss = 0.3f};

static void cranium(Sculpture *model) {
    sculpt_part(model, &MATERIAL_BONE, 1.2f);
    sculpt_egg(model, xyz(0, 3, -1), xyz(7.2f, 7.6f, 9));
    sculpt_egg(model, xyz(0, -4.2f, 4.3f), xyz(3.7f, 3.8f, 3.8f));
    // Cheekbones and temples.
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {2.8f, -3.2f, 6.2f, 1.2f}, {5.7f, -2.5f, 4.8f, 1.4f}, {6.4f, -1.4f, -1, 0.7f});
        SCULPT_LIMB(model, {6, 1, 4.6f, 0.9f}, {5.8f, -2, 5, 0.9f});
    }
    // Eye sockets and nostrils.
    sculpt_cut(model, &MATERIAL_DARK, 0.6f);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_push(model, (Placement){.at = xyz(3.1f, -0.1f, 7.2f), .roll = 16});
        sculpt_egg(model, xyz(0, 0, 0), xyz(2.4f, 2.1f, 3.8f));
        sculpt_pop(model);
        SCULPT_LIMB(model, {0, -2, 8, 0.45f}, {0.55f, -4.3f, 7.8f, 1});
    }
    // Brows.
    sculpt_join(model, &MATERIAL_BONE, 0.7f);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {0.5f, 0.9f, 7.7f, 1}, {3.4f, 2.4f, 7.2f, 1}, {6, 2, 4.8f, 0.8f});
}

// A row on an arc, from the height of the roots to that of the tips. A few have fallen out.
static void teeth(Sculpture *model, float arc_z, float root, float tip) {
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < TEETH_PER_SIDE; i++) {
            if (sculpt_jitter(model, 1) > 0.8f)
                continue;
            float angle = 0.2f + i * 0.38f;
            float x = 3.1f * sinf(angle);
            float z = arc_z + 3.3f * cosf(angle);
            float wear = sculpt_jitter(model, 0.25f);
            sculpt_part(model, &MATERIAL_TOOTH, 0);
            SCULPT_LIMB(model, {x, root, z, 0.56f}, {x, tip + wear, z, 0.47f});
        }
    }
}

void kit_skull(Sculpture *model, float gape) {
    cranium(model);
    teeth(model, 4.3f, -6.6f, -8.3f);
    sculpt_push(model, (Placement){.at = xyz(0, -3, -1), .pitch = gape});
    sculpt_part(model, &MATERIAL_BONE, 1);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {5.5f, 0, 0, 0.8f}, {5, -5.5f, 1.2f, 1.1f}, {3, -8, 6, 1.2f}, {0, -8.6f, 8, 1.4f});
    teeth(model, 5, -7.4f, -6);
    sculpt_pop(model);
}

void kit_bone(Sculpture *model, vec3s from, vec3s to, float radius) {
    vec3s middle = mix(from, to, 0.5f);
    sculpt_part(model, &MATERIAL_BONE, 1.2f * radius);
    SCULPT_LIMB(model, {from.x, from.y, from.z, radius}, {middle.x + 0.6f, middle.y, middle.z, 0.8f * radius},
                {to.x, to.y, to.z, radius});
    // The knuckles lie across the view, where they show in the outline.
    vec3s across = glms_vec3_normalize(xyz(from.y - to.y, to.x - from.x, 0));
    for (int side = -1; side <= 1; side += 2) {
        sculpt_ball(model, advance(from, across, 0.85f * side * radius), 1.1f * radius);
        sculpt_ball(model, advance(to, across, 0.85f * side * radius), 1.1f * radius);
    }
}

void kit_ring(Sculpture *model, vec2s centre, vec2s radii, float thickness) {
    enum { RUNS = 24 };
    for (int i = 0; i < RUNS; i++) {
        vec2s from = glms_vec2_add(centre, glms_vec2_mul(radii, polar(1, (float)i / RUNS)));
        vec2s to = glms_vec2_add(centre, glms_vec2_mul(radii, polar(1, (i + 1.0f) / RUNS)));
        SCULPT_LIMB(model, {from.x, from.y, 0, thickness / 2}, {to.x, to.y, 0, thickness / 2});
    }
}

void kit_box(Sculpture *model, vec3s centre, vec3s reach) {
    vec3s low = glms_vec3_sub(centre, reach);
    vec3s high = glms_vec3_add(centre, reach);
    Polygon outline = POLYGON(xy(low.x, low.y), xy(high.x, low.y), xy(high.x, high.y), xy(low.x, high.y));
    sculpt_plate(model, (Plate){.z = centre.z, .half_thickness = reach.z, .outline = outline});
}

void kit_rag(Sculpture *model, Rag rag) {
    float drop = rag.top - rag.bottom;
    Polygon outline = POLYGON(xy(-rag.top_width / 2, rag.top), xy(rag.top_width / 2, rag.top));
    for (int i = 0; i < HEM_CORNERS; i++) {
        float x = rag.bottom_width * (0.5f - i / (HEM_CORNERS - 1.0f)) + sculpt_jitter(model, 1);
        float tear = i % 2 ? 0.2f + sculpt_jitter(model, 0.1f) : 0.05f + sculpt_jitter(model, 0.05f);
        polygon_add(&outline, xy(x, rag.bottom + drop * tear));
    }
    sculpt_part(model, rag.material, 0);
    sculpt_plate(model, (Plate){.half_thickness = 0.6f, .folds = rag.folds, .outline = outline});
    sculpt_cut(model, &MATERIAL_DARK, 0);
    for (int i = 0; i < RAG_HOLES; i++) {
        float x = rag.bottom_width * (0.8f * (i + 0.5f) / RAG_HOLES - 0.4f + sculpt_jitter(model, 0.05f));
        float y = rag.bottom + drop * (0.33f + sculpt_jitter(model, 0.07f));
        float half_length = 3 + sculpt_jitter(model, 1);
        sculpt_egg(model, xyz(x, y, 0), xyz(1.2f, half_length, 9));
    }
}
