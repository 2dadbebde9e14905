#include "greenwood.h"

enum { STEMS = 3, ROOTS = 6, FORKS = 3, SPOTS = 7, TEETH = 5 };

static const float GOLDEN_ANGLE = 2.4f;

const Material WOOD_BARK = {.colour = 0x80664e, .stain = 0x48382c, .grime = 0.7f};
const Material WOOD_OAK = {.colour = 0xb88c54, .stain = 0x704c2c, .grime = 0.6f};
const Material WOOD_GREY = {.colour = 0x8c8884, .stain = 0x545850, .grime = 0.7f};
const Material WOOD_BRIAR = {.colour = 0x5c6c34, .stain = 0x44342c, .grime = 0.5f};
const Material WOOD_MOSS = {.colour = 0x70903c, .stain = 0x40582c, .grime = 0.6f};
const Material WOOD_SAP = {.colour = 0xa8f040, .glow = 2};
const Material WOOD_BERRY = {.colour = 0xc82828, .stain = 0x701820, .grime = 0.2f, .gloss = 0.8f};

const Leafage LEAVES_GREEN = {{{.colour = 0x6ca03c}, {.colour = 0x8cb848}, {.colour = 0x4c8440}}};
const Leafage LEAVES_GOLD = {{{.colour = 0xdca434}, {.colour = 0xc8802c}, {.colour = 0xe4bc50}}};
const Leafage LEAVES_RED = {{{.colour = 0xb83c28}, {.colour = 0xcc6028}, {.colour = 0x942c30}}};

void wood_part(Sculpture *model, const Material *material, float blend, vec3s grain) {
    sculpt_part(model, material, blend);
    sculpt_lumps(model, (Lumps){.height = 0.55f, .frequency = 0.55f, .grain = grain});
}

static vec3s around(vec3s axis, float angle) {
    vec3s across = glms_vec3_normalize(glms_vec3_cross(axis, xyz(0.13f, 0.07f, 1)));
    return glms_vec3_rotate(across, angle, axis);
}

void wood_bough(Sculpture *model, const Material *material, Path path) {
    float start = sculpt_jitter(model, 3);
    for (int stem = 0; stem < STEMS; stem++) {
        Path strand = {.count = LIMB_MAX_KNOTS};
        for (int i = 0; i < strand.count; i++) {
            float share = i / (strand.count - 1.0f);
            Knot middle = path_at(&path, share);
            vec3s out = around(path_heading(&path, share), start + 2.1f * stem + 3.4f * share);
            strand.knots[i] =
                knot_at(advance(knot_point(middle), out, 0.42f * middle.radius), 0.68f * middle.radius);
        }
        wood_part(model, material, 0, path_heading(&path, 0.5f));
        path_limb(model, strand);
    }
}

void wood_roots(Sculpture *model, const Material *material, Knot ankle, float reach) {
    for (int i = 0; i < ROOTS; i++) {
        float turns = (float)i / ROOTS + sculpt_jitter(model, 0.05f);
        vec2s knee = polar(0.5f * reach, turns);
        vec2s tip = polar(reach * (1 + sculpt_jitter(model, 0.25f)), turns + 0.05f);
        wood_part(model, material, 0, xyz(knee.x, -0.3f * reach, knee.y));
        SCULPT_LIMB(
            model, {ankle.x, ankle.y + ankle.radius, ankle.z, 0.8f * ankle.radius},
            {ankle.x + 0.45f * knee.x, 0.55f * ankle.y, ankle.z + 0.45f * knee.y, 0.62f * ankle.radius},
            {ankle.x + 1.2f * knee.x, 0.3f * ankle.y, ankle.z + 1.2f * knee.y, 0.42f * ankle.radius},
            {ankle.x + tip.x, 0.5f, ankle.z + tip.y, 0.3f});
    }
}

void wood_leaf(Sculpture *model, const Leafage *leaves, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &leaves->shades[g_rand_int_range(model->random, 0, LEAF_SHADES)], 0);
    sculpt_plate(
        model, (Plate){.half_thickness = 0.6f,
                       .bevel = 2.4f,
                       .outline = POLYGON(xy(0, 0), xy(2.4f, 2.8f), xy(1.7f, 3.8f), xy(3.4f, 6),
                                          xy(1.9f, 6.7f), xy(2.1f, 8.6f), xy(0, 10.5f), xy(-2.1f, 8.6f),
                                          xy(-1.9f, 6.7f), xy(-3.4f, 6), xy(-1.7f, 3.8f), xy(-2.4f, 2.8f))});
    sculpt_pop(model);
}

// Leaves are flat, so they are turned to the viewer, whichever way their tree stands.
static void leaf_at(Sculpture *model, const Leafage *leaves, vec3s stalk, Placement turn) {
    sculpt_push(model, (Placement){.at = stalk});
    sculpt_push_facing(model);
    wood_leaf(model, leaves, turn);
    sculpt_pop(model);
    sculpt_pop(model);
}

void wood_foliage(Sculpture *model, const Leafage *leaves, Knot ball, float scale) {
    int count = (int)(0.22f * ball.radius * ball.radius / (scale * scale)) + 5;
    sculpt_push(model, (Placement){.at = knot_point(ball)});
    sculpt_push_facing(model);
    sculpt_part(model, &leaves->shades[LEAF_SHADES - 1], 0);
    sculpt_egg(model, xyz(0, 0, 0), glms_vec3_scale(xyz(0.8f, 0.55f, 0.5f), ball.radius));
    for (int i = 0; i < count; i++) {
        float out = sqrtf((i + 0.5f) / count), turns = i * GOLDEN_ANGLE / (2 * GLM_PIf);
        vec2s place = polar(0.85f * ball.radius * out, turns);
        Placement placement = {.at = xyz(place.x, 0.7f * place.y, 0.7f * ball.radius * dome(out)),
                               .scale = scale};
        placement.roll = 360 * turns - 90 + sculpt_jitter(model, 35);
        placement.pitch = -32 * out + sculpt_jitter(model, 12);
        wood_leaf(model, leaves, placement);
    }
    sculpt_pop(model);
    sculpt_pop(model);
}

void wood_twig(Sculpture *model, const Material *material, const Leafage *leaves, Path path) {
    float reach = 0.4f * glms_vec3_distance(knot_point(path_at(&path, 0)), knot_point(path_at(&path, 1)));
    vec3s tips[FORKS + 1] = {[FORKS] = knot_point(path_at(&path, 1))};
    sculpt_part(model, material, 0.5f);
    path_limb(model, path);
    for (int i = 0; i < FORKS; i++) {
        float share = 0.3f + 0.2f * i;
        Knot fork = path_at(&path, share);
        vec3s along = path_heading(&path, share), out = around(along, GLM_PIf * i + 0.5f);
        vec3s bend = advance(advance(knot_point(fork), out, 0.45f * reach), along, 0.25f * reach);
        tips[i] = advance(advance(bend, out, 0.2f * reach), along, 0.5f * reach);
        SCULPT_LIMB(model, knot_at(knot_point(fork), 0.7f * fork.radius), knot_at(bend, 0.5f * fork.radius),
                    knot_at(tips[i], 0.2f));
    }
    for (int i = 0; leaves && i < 2 * (FORKS + 1); i++)
        leaf_at(model, leaves, tips[i / 2],
                (Placement){.roll = (i % 2 ? 45 : -45) + sculpt_jitter(model, 35), .pitch = -20});
}

void wood_briar(Sculpture *model, Path path) {
    float stride = 3.4f * path_at(&path, 0.3f).radius;
    sculpt_part(model, &WOOD_BRIAR, 0);
    path_limb(model, path);
    sculpt_part(model, &MONSTER_FANG, 0);
    float share = 0.04f;
    for (int i = 0; share < 1; i++) {
        Knot root = path_at(&path, share);
        vec3s along = path_heading(&path, share);
        vec3s tip = advance(knot_point(root), around(along, i * GOLDEN_ANGLE), 2.4f * root.radius + 1.2f);
        SCULPT_LIMB(model, knot_at(knot_point(root), 0.7f * root.radius),
                    knot_at(advance(tip, along, -root.radius), 0.05f));
        share = path_step(&path, share, stride);
    }
}

void wood_coil(Sculpture *model, Knot from, Knot to, float thickness) {
    Path limb = PATH(from, to);
    vec3s along = path_heading(&limb, 0.5f);
    for (int turn = 0; turn < 2; turn++) {
        Path loop = {.count = LIMB_MAX_KNOTS};
        for (int i = 0; i < loop.count; i++) {
            float share = i / (loop.count - 1.0f);
            Knot middle = path_at(&limb, (turn + share) / 2);
            loop.knots[i] = knot_at(
                advance(knot_point(middle), around(along, 2 * GLM_PIf * share), middle.radius + thickness),
                thickness);
        }
        wood_briar(model, loop);
    }
}

void wood_toadstool(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MONSTER_FANG, 0);
    SCULPT_LIMB(model, {0, 0, 0, 1.7f}, {0.4f, 3, 0, 1.2f}, {0, 7, 0, 1.1f});
    sculpt_part(model, &WOOD_BERRY, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.7f,
                                .outline = POLYGON(xy(0, 9.6f), xy(2.2f, 9.1f), xy(3.8f, 7.8f),
                                                   xy(4.6f, 6.4f), xy(0, 6.8f))});
    sculpt_paint(model, &MONSTER_FANG, 0);
    for (int i = 0; i < 2 * SPOTS; i++) {
        vec2s place = polar(i % 2 ? 2.6f : 4.6f, 0.5f * i / SPOTS);
        sculpt_ball(model, xyz(place.x, i % 2 ? 9.6f : 7.6f, place.y), 0.7f);
    }
    sculpt_pop(model);
}

static void carve_features(Sculpture *model, Carving carving) {
    sculpt_join(model, carving.wood, 1.2f);
    SCULPT_LIMB(model, {0, 1.5f, 7.6f, 0.9f}, {0, -3.2f - 0.5f * carving.nose, 10.6f + carving.nose, 1.2f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_join(model, carving.wood, 1);
        SCULPT_LIMB(model, {6.2f, -1.6f, 4, 1.8f}, {4, -3.2f, 6.6f, 1.4f});
        sculpt_cut(model, &MATERIAL_DARK, 0.4f);
        SCULPT_LIMB(model, {1.9f, -0.2f, 8, 0.8f}, {3.5f, 0.2f, 7.4f, carving.eyes ? 1.8f : 0.9f},
                    {5.8f, 1, 5.6f, 0.6f});
        SCULPT_LIMB(model, {2, -4, 8.4f, 0.2f}, {4, -6.4f, 6.8f, 0.45f}, {4, -10, 5.6f, 0.2f});
        sculpt_join(model, carving.wood, 0.5f);
        SCULPT_LIMB(model, {0.9f, 1.2f, 8.4f, 1}, {4, 2.6f, 7.8f, 1.2f}, {7.6f, 3.8f, 4.4f, 0.5f});
    }
    sculpt_cut(model, &MATERIAL_DARK, 0.3f);
    sculpt_egg(model, xyz(0, -6.6f - carving.gape / 2, 8), xyz(3.1f, 0.4f + carving.gape / 2, 4));
}

void wood_head(Sculpture *model, Carving carving) {
    sculpt_part(model, carving.wood, 2);
    sculpt_lumps(model, (Lumps){.height = 0.2f, .frequency = 1.2f, .grain = xyz(0, 1, 0)});
    sculpt_egg(model, xyz(0, 1.5f, 0), xyz(7.4f, 9.5f, 8.2f));
    SCULPT_LIMB(model, {0, -4, 2.4f, 5.8f}, {0, -9.5f - 0.6f * carving.gape, 4.6f, 3.4f});
    carve_features(model, carving);
    for (int side = 0; carving.eyes && sculpt_side(model, side); side++) {
        sculpt_part(model, carving.eyes, 0);
        SCULPT_LIMB(model, {2.4f, -0.1f, 6.8f, 0.35f}, {3.4f, 0.1f, 6.4f, 0.8f}, {4.7f, 0.6f, 5.6f, 0.25f});
    }
    sculpt_part(model, &MONSTER_FANG, 0);
    for (int i = 0; carving.gape > 1 && i < TEETH; i++) {
        float x = 1.1f * (i - 2), z = 7.4f - 0.12f * x * x;
        SCULPT_LIMB(model, {x, -6.2f - 0.1f * x * x, z, 0.55f}, {x, -7.9f - 0.5f * (i % 2), z, 0.12f});
    }
}
