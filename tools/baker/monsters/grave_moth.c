// A great moth with eyes on its wings, shedding the dust of sleep.
// It is modelled upright with its wings spread in x, then tilted.
#include "gaol.h"
#include "monster.h"
#include "noise.h"
#include "palette.h"

enum { WING_VEINS = 7, ABDOMEN_RINGS = 6, ANTENNA_BARBS = 13, LEGS_PER_SIDE = 3, MOTES = 170 };

static const Material WING = {.colour = 0x84787c, .stain = 0x484050, .grime = 0.9f};
static const Material DUSK = {.colour = 0x483c60, .stain = 0x282438, .grime = 0.6f};
static const Material PALE = {.colour = 0xc8c0ac, .stain = 0x787068, .grime = 0.75f};
static const Material OCHRE = {.colour = 0xb8904c, .stain = 0x705430, .grime = 0.5f};
static const Material CHITIN = {.colour = 0x4c4048, .gloss = 0.8f};
static const Material EYE = {.colour = COLOUR_SOUL, .glow = 0.8f};
static const Material DUST = {.colour = COLOUR_SOUL, .glow = 1.2f};

// A fan from the body at the origin. The edge runs from the leading corner round to the trailing one.
typedef struct {
    Path edge;
    vec2s spot;
    float spot_radius;
} Wing;

static vec2s on_wing(const Wing *wing, float around, float out) {
    Knot edge = path_at(&wing->edge, around);
    return xy(edge.x * out, edge.y * out);
}

// Every other corner is pulled in by about `scallop`.
static Polygon wing_outline(const Wing *wing, float out, float scallop) {
    Polygon outline = POLYGON(xy(0, 0));
    for (int i = 0; i < POLYGON_MAX_CORNERS - 1; i++)
        polygon_add(&outline,
                    on_wing(wing, i / (POLYGON_MAX_CORNERS - 2.0f),
                            out - scallop * (i % 2 + 1.5f * noise_hash(i, (int)(100 * out)) - 0.75f)));
    return outline;
}

static void paint_zone(Sculpture *model, const Wing *wing, const Material *material, float out) {
    sculpt_paint(model, material, 0.7f);
    sculpt_plate(model, (Plate){.half_thickness = 9, .outline = wing_outline(wing, out, 0.03f)});
}

// On the front alone, so that the moth does not seem to stare from behind.
static void paint_oval(Sculpture *model, const Material *material, vec2s centre, vec2s radii) {
    Polygon oval = polygon_arc(xy(0, 0), 1, 0, 1 - 1.0f / POLYGON_MAX_CORNERS);
    for (int i = 0; i < oval.count; i++)
        oval.corners[i] = glms_vec2_add(centre, glms_vec2_mul(oval.corners[i], radii));
    sculpt_paint(model, material, 0.1f);
    sculpt_plate(model, (Plate){.z = 5, .half_thickness = 5, .outline = oval});
}

static void paint_eye_spot(Sculpture *model, const Wing *wing) {
    const Material *rings[] = {&MATERIAL_DARK, &PALE, &OCHRE, &MONSTER_CRIMSON};
    for (size_t i = 0; i < G_N_ELEMENTS(rings); i++)
        paint_oval(model, rings[i], wing->spot,
                   glms_vec2_scale(xy(1.15f, 1), wing->spot_radius * (1 - 0.15f * i)));
    paint_oval(model, &MATERIAL_DARK, wing->spot, glms_vec2_scale(xy(0.22f, 0.62f), wing->spot_radius));
}

static void spread_wing(Sculpture *model, Wing wing, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &PALE, 1.2f);
    sculpt_lumps(model,
                 (Lumps){.height = 0.8f, .frequency = 0.55f, .grain = xyz(wing.spot.x, wing.spot.y, 0)});
    sculpt_plate(model, (Plate){.half_thickness = 0.8f, .outline = wing_outline(&wing, 1, 0.045f)});
    for (int i = 0; i < WING_VEINS; i++) {
        vec2s tip = on_wing(&wing, i / (WING_VEINS - 1.0f), 0.96f);
        SCULPT_LIMB(model, {0, 0, 0.6f, 1.3f}, {tip.x, tip.y, 0.5f, 0.6f});
    }
    paint_zone(model, &wing, &DUSK, 0.94f);
    paint_zone(model, &wing, &PALE, 0.83f);
    paint_zone(model, &wing, &WING, 0.8f);
    paint_zone(model, &wing, &CHITIN, 0.42f);
    paint_zone(model, &wing, &DUSK, 0.38f);
    paint_eye_spot(model, &wing);
    sculpt_cut(model, &CHITIN, 0);
    for (int i = 0; i < 3; i++) {
        float around = 0.14f + 0.16f * i + sculpt_jitter(model, 0.05f);
        vec2s mouth = on_wing(&wing, around, 1);
        vec2s end = on_wing(&wing, around + 0.02f, 0.84f + sculpt_jitter(model, 0.05f));
        SCULPT_LIMB(model, {mouth.x, mouth.y, 0, 2.8f}, {end.x, end.y, 0, 1.2f});
    }
    sculpt_pop(model);
}

static void wings(Sculpture *model, float sweep) {
    Wing hind = {.edge = PATH({50, 4, 0, 0}, {62, -14, 0, 0}, {52, -36, 0, 0}, {38, -50, 0, 0},
                              {34, -76, 0, 0}, {20, -48, 0, 0}, {6, -30, 0, 0}),
                 .spot = xy(33, -22),
                 .spot_radius = 9};
    Wing fore = {.edge = PATH({16, 26, 0, 0}, {46, 52, 0, 0}, {84, 62, 0, 0}, {80, 38, 0, 0}, {72, 12, 0, 0},
                              {56, -6, 0, 0}),
                 .spot = xy(47, 25),
                 .spot_radius = 13};
    spread_wing(model, hind, (Placement){.at = xyz(4, -4, -9), .yaw = sweep});
    spread_wing(model, fore, (Placement){.at = xyz(4, 3, -5), .yaw = sweep, .roll = 4});
}

static void abdomen(Sculpture *model) {
    Path curve = PATH({0, -10, 2, 10}, {0, -26, 3, 10.5f}, {3, -42, 8, 7}, {8, -52, 16, 2});
    for (int i = 0; i < ABDOMEN_RINGS; i++) {
        const Material *band = i % 2 ? &PALE : &DUSK;
        fur_part(model, band, 1, xyz(0, 1, 0));
        fur_limb(model,
                 PATH(path_at(&curve, (float)i / ABDOMEN_RINGS), path_at(&curve, (i + 0.3f) / ABDOMEN_RINGS)),
                 (Fur){.material = band, .clumps = 18, .length = 7, .width = 3.6f, .lift = 0.15f});
    }
}

static void legs(Sculpture *model) {
    for (int i = 0; i < LEGS_PER_SIDE; i++) {
        vec3s knee = xyz(21 + 2 * i, 2 - 10 * i + sculpt_jitter(model, 3), 18);
        vec3s ankle = xyz(15 + 3 * i, -12 - 12 * i, 28);
        sculpt_part(model, &CHITIN, 0.5f);
        SCULPT_LIMB(model, {5, -4 * i, 10, 2.4f}, knot_at(knee, 1.6f));
        SCULPT_LIMB(model, knot_at(knee, 2), knot_at(ankle, 1));
        sculpt_part(model, &MONSTER_FANG, 0);
        SCULPT_LIMB(model, knot_at(ankle, 1.2f), {ankle.x - 2.5f, ankle.y - 4, 29, 0.8f},
                    {ankle.x - 6, ankle.y - 5, 29, 0.1f});
    }
}

static void antenna(Sculpture *model) {
    Path stem = PATH({3, 8, 2, 0.8f}, {6, 18, 3, 0.6f}, {13, 28, 2, 0.5f}, {22, 31, 0, 0.2f});
    sculpt_part(model, &OCHRE, 0);
    path_limb(model, stem);
    for (int i = 0; i < ANTENNA_BARBS; i++) {
        float share = 0.15f + 0.85f * i / ANTENNA_BARBS;
        vec3s root = knot_point(path_at(&stem, share));
        float reach = 1 + 4.5f * sinf(GLM_PIf * share);
        sculpt_push(model, placement_along(root, glms_vec3_add(root, path_heading(&stem, share))));
        SCULPT_LIMB(model, {-reach, 2.5f, 0, 0.2f}, {0, 0, 0, 0.55f}, {reach, 2.5f, 0, 0.2f});
        sculpt_pop(model);
    }
}

static void head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 14, 20), .pitch = 8, .scale = 1.25f});
    fur_part(model, &PALE, 1, xyz(0, 1, 0));
    fur_limb(model, PATH({0, -3, 3, 3.5f}, {0, 3, 0, 6}),
             (Fur){.material = &PALE, .clumps = 20, .length = 6, .width = 3, .lift = 0.2f});
    for (int side = 0; sculpt_side(model, side); side++) {
        antenna(model);
        sculpt_part(model, &CHITIN, 0);
        SCULPT_LIMB(model, {4, -1.5f, 4, 2.8f}, {6.6f, 1.5f, 2, 4});
        sculpt_part(model, &EYE, 0);
        SCULPT_LIMB(model, {3.8f, -1.5f, 6, 1.2f}, {6.4f, 1, 4.4f, 2.4f});
        sculpt_part(model, &MONSTER_FANG, 0);
        SCULPT_LIMB(model, {2.6f, -5, 5, 1.4f}, {4, -9, 7, 1.1f}, {1, -14, 8, 0.1f});
    }
    sculpt_pop(model);
}

// Thins out on its way down to the floor.
static void dust(Sculpture *model) {
    sculpt_part(model, &DUST, 0);
    for (int i = 0; i < MOTES; i++) {
        float fallen = (float)i / MOTES;
        float x = sculpt_jitter(model, 70 - 25 * fallen) + 14 * sinf(6 * fallen);
        sculpt_ball(model, xyz(x, 76 * (1 - fallen), -20), 0.42f + sculpt_jitter(model, 0.28f));
    }
}

// `sweep` is how far each wing is folded back, in degrees.
static void moth(Sculpture *model, Placement placement, vec2s sweep) {
    sculpt_push_facing(model);
    dust(model);
    sculpt_pop(model);
    sculpt_push(model, placement);
    for (int side = 0; sculpt_side(model, side); side++) {
        wings(model, sweep.raw[side]);
        legs(model);
    }
    abdomen(model);
    fur_part(model, &WING, 2, xyz(0, 1, 0));
    fur_limb(
        model, PATH({0, 6, 3, 12}, {0, -6, 4, 9}),
        (Fur){.material = &WING, .tips = &PALE, .clumps = 40, .length = 10, .width = 4.5f, .lift = 0.3f});
    fur_part(model, &PALE, 2, xyz(0, 1, 0));
    fur_limb(model, PATH({0, 8, 8, 9}, {0, 12, 3, 13}, {0, 14, 0, 13}),
             (Fur){.material = &PALE, .clumps = 50, .length = 11, .width = 4.5f, .lift = 0.6f});
    head(model);
    fur_part(model, &PALE, 2, xyz(0, 1, 0));
    fur_limb(
        model, PATH({0, 8, -8, 7}, {0, -10, -9, 7}, {0, -28, -7, 5}),
        (Fur){.material = &WING, .tips = &PALE, .clumps = 40, .length = 10, .width = 4.5f, .lift = 0.2f});
}

static void rearing(Sculpture *model) {
    moth(model, (Placement){.at = xyz(0, 98, 0), .roll = 13, .yaw = -10, .pitch = -8}, xy(8, 4));
}

static void flying(Sculpture *model) {
    moth(model, (Placement){.at = xyz(0, 80, 30), .yaw = -4, .pitch = 32}, xy(66, 78));
}

const Monster GRAVE_MOTH = {.sculpt = rearing, .poses[ASPECT_SIDE] = flying, .seed = 7, .heading = -10};
