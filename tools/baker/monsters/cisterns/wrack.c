#include "wrack.h"

#include "monsters/monster.h"

enum { SPRAY_DROPS = 9, HEAD_TEETH = 5 };

const Material WRACK_WEED = {.colour = 0x54803c, .stain = 0x2c4828, .grime = 0.6f, .gloss = 0.5f};
const Material WRACK_PALE_WEED = {.colour = 0x8c9c48, .stain = 0x4c602c, .grime = 0.6f, .gloss = 0.5f};
const Material WRACK_SHELL = {.colour = 0xdcd8c4, .stain = 0x8c8c74, .grime = 0.6f};
const Material WRACK_WATER = {.colour = 0x58a8c0, .stain = 0x2c6c90, .grime = 0.4f, .gloss = 1.3f};
const Material WRACK_FOAM = {.colour = 0xd4f0f0, .stain = 0x84bcc8, .grime = 0.3f, .gloss = 0.8f};
const Material WRACK_BRONZE = {.colour = 0xb4844c, .stain = 0x48907c, .grime = 0.9f, .gloss = 0.8f};
const Material WRACK_FLESH = {.colour = 0xa8c0b8, .stain = 0x64808c, .grime = 0.6f, .gloss = 0.35f};
const Material WRACK_GOLD = {.colour = 0xf0c450, .stain = 0xa87828, .grime = 0.3f, .gloss = 1};
const Material WRACK_PAPER = {.colour = 0xe0d8b8, .stain = 0x94906c, .grime = 0.55f};
const Material WRACK_TIMBER = {.colour = 0x80603c, .stain = 0x404430, .grime = 0.75f, .gloss = 0.2f};
const Material WRACK_GLOW = {.colour = 0xa0f060, .glow = 1};

static const Material BRUISE = {.colour = 0x2c2c44, .stain = 0x181824, .grime = 0.4f};
static const Material BLUE_LIP = {.colour = 0x687098, .stain = 0x404068, .grime = 0.4f, .gloss = 0.5f};

void wrack_weed(Sculpture *model, Path roots, int count, float drop) {
    for (int i = 0; i < count; i++) {
        Knot root = path_at(&roots, (i + 0.5f) / count);
        float fall = drop * (0.7f + sculpt_jitter(model, 0.3f));
        float sway = sculpt_jitter(model, 0.09f * fall);
        sculpt_part(model, i % 3 == 1 ? &WRACK_PALE_WEED : &WRACK_WEED, 0);
        sculpt_lumps(model, (Lumps){.height = 0.6f * root.radius, .frequency = 0.35f});
        SCULPT_LIMB(model, root, {root.x + sway, root.y - 0.3f * fall, root.z + 1.5f, 1.1f * root.radius},
                    {root.x - sway, root.y - 0.65f * fall, root.z + 1.5f, 0.8f * root.radius},
                    {root.x + 0.6f * sway, root.y - fall, root.z + 1, 0.15f});
    }
}

void wrack_barnacles(Sculpture *model, Path line, int count) {
    for (int i = 0; i < count; i++) {
        Knot at = path_at(&line, (i + 0.5f) / count);
        at.x += sculpt_jitter(model, 1.2f * at.radius);
        at.y += sculpt_jitter(model, 1.2f * at.radius);
        at.radius *= 0.75f + sculpt_jitter(model, 0.25f);
        sculpt_part(model, &WRACK_SHELL, 0);
        SCULPT_LIMB(model, at, {at.x, at.y + 0.2f * at.radius, at.z + at.radius, 0.6f * at.radius});
        sculpt_cut(model, &MATERIAL_DARK, 0);
        sculpt_ball(model, xyz(at.x, at.y + 0.3f * at.radius, at.z + 1.5f * at.radius), 0.45f * at.radius);
    }
}

void wrack_stream(Sculpture *model, Path course) {
    Knot end = path_at(&course, 1);
    sculpt_part(model, &WRACK_WATER, 1);
    sculpt_lumps(model, (Lumps){.height = 0.5f * end.radius, .frequency = 0.4f, .grain = xyz(0, 1, 0)});
    path_limb(model, course);
    for (int i = 0; i < SPRAY_DROPS; i++) {
        vec2s out = polar(end.radius * (2.6f + sculpt_jitter(model, 0.9f)), 0.5f * i / (SPRAY_DROPS - 1));
        sculpt_part(model, i % 2 ? &WRACK_WATER : &WRACK_FOAM, 0);
        SCULPT_LIMB(model,
                    {end.x + 0.2f * out.x, end.y - 0.5f * end.radius, end.z + end.radius, 0.5f * end.radius},
                    {end.x + 0.7f * out.x, end.y + 0.4f * out.y, end.z + end.radius, 0.16f * end.radius},
                    {end.x + out.x, end.y + 0.7f * out.y, end.z + end.radius, 0.26f * end.radius});
    }
}

void wrack_coins(Sculpture *model, Path line, int count) {
    for (int i = 0; i < count; i++) {
        Knot at = path_at(&line, (i + 0.5f) / count);
        Placement toss = {.at = knot_point(at)};
        toss.at.x += sculpt_jitter(model, at.radius);
        toss.at.z += sculpt_jitter(model, at.radius);
        toss.roll = sculpt_jitter(model, 70);
        toss.pitch = -30 + sculpt_jitter(model, 35);
        sculpt_push(model, toss);
        sculpt_part(model, &WRACK_GOLD, 0);
        sculpt_egg(model, xyz(0, 0, 0), xyz(3, 3, 0.8f));
        sculpt_pop(model);
    }
}

static void strongbox_lid(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 0, 20), .yaw = 90});
    for (int band = -2; band <= 2; band++) {
        bool is_iron = band % 2 == 0;
        sculpt_part(model, is_iron ? &MONSTER_PLATE : &WRACK_TIMBER, 0);
        sculpt_plate(model, (Plate){.z = 13.5f * band,
                                    .half_thickness = is_iron ? 3.2f : 10.5f,
                                    .outline = polygon_arc(xy(0, 0), is_iron ? 21 : 19.8f, 0, 0.5f)});
    }
    sculpt_pop(model);
    sculpt_part(model, &MONSTER_BRASS, 0);
    kit_box(model, xyz(0, 1, 41.5f), xyz(3, 6, 1));
}

void wrack_strongbox(Sculpture *model, float gape) {
    for (int plank = 0; plank < 3; plank++) {
        sculpt_part(model, &WRACK_TIMBER, 0);
        sculpt_lumps(model, (Lumps){.height = 0.5f, .frequency = 0.5f, .grain = xyz(1, 0, 0)});
        kit_box(model, xyz(0, 5.7f + 11.3f * plank, 0), xyz(29.5f, 5.4f, 19.5f));
    }
    for (int band = -1; band <= 1; band++) {
        sculpt_part(model, &MONSTER_PLATE, 0);
        kit_box(model, xyz(27 * band, 16.5f, 0), xyz(3.4f, 16.8f, 20.8f));
        irons_rivets(model, &MONSTER_BRASS, PATH({27 * band, 4, 21, 1.2f}, {27 * band, 29, 21, 1.2f}), 4);
    }
    sculpt_part(model, &MONSTER_BRASS, 0);
    kit_box(model, xyz(0, 24, 21.5f), xyz(6.5f, 7, 1));
    sculpt_paint(model, &MATERIAL_DARK, 0);
    SCULPT_LIMB(model, {0, 26, 22.5f, 2}, {0, 20.5f, 22.5f, 0.9f});
    sculpt_push(model, (Placement){.at = xyz(0, 34, -20), .pitch = -gape});
    strongbox_lid(model);
    sculpt_pop(model);
}

static void drowned_flesh(Sculpture *model, const Material *flesh, float bloat) {
    sculpt_part(model, flesh, 1.2f);
    sculpt_egg(model, xyz(0, 3, -1), xyz(7.2f, 7.8f, 9));
    sculpt_egg(model, xyz(0, -6, 1.5f), xyz(4.6f + 3.6f * bloat, 7, 6.2f + 0.6f * bloat));
    sculpt_egg(model, xyz(0, -12, 5), xyz(2 + 1.4f * bloat, 2.2f, 2.6f));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_ball(model, xyz(4.6f, -3 - 1.2f * bloat, 4.8f), 1.7f + 1.3f * bloat);
        SCULPT_LIMB(model, {7.2f, -3, -1, 0.9f}, {8.6f, 1.2f, -1.6f, 1.3f});
    }
    sculpt_cut(model, &BRUISE, 0.7f);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_egg(model, xyz(3.1f, -0.2f, 7.6f), xyz(2.4f, 2, 2.6f));
    sculpt_cut(model, &MATERIAL_DARK, 0.4f);
    sculpt_egg(model, xyz(0, -8.2f, 8), xyz(2.6f + bloat, 2.2f, 4));
    sculpt_join(model, flesh, 0.5f);
    SCULPT_LIMB(model, {0, 1, 7.4f, 0.7f}, {0, -3.2f, 9.8f, 1.1f + 0.5f * bloat});
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {0.8f, 0.9f, 7.8f, 0.9f}, {3.4f, 2.2f, 7.4f, 1.1f}, {6, 2.3f, 4.8f, 0.8f});
        sculpt_ball(model, xyz(1.4f, -3.8f, 8.2f), 0.9f);
    }
}

void wrack_drowned_head(Sculpture *model, const Material *flesh, float bloat) {
    float corner = 2.8f + bloat;
    drowned_flesh(model, flesh, bloat);
    sculpt_part(model, &BLUE_LIP, 0.3f);
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {0, -5.9f, 8, 0.55f}, {0.7f * corner, -6.5f, 7.5f, 0.5f},
                    {corner, -9.4f, 6.2f, 0.3f});
        SCULPT_LIMB(model, {0, -10.4f, 7.6f, 0.8f}, {corner, -9.8f, 6.2f, 0.4f});
    }
    beast_teeth(model, PATH({-2, -6.5f, 6.8f, 0.5f}, {0, -6.3f, 7.3f, 0.55f}, {2, -6.5f, 6.8f, 0.5f}),
                HEAD_TEETH, -3);
    sculpt_part(model, &WRACK_GLOW, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(3.1f, -0.1f, 6), 1.1f);
}
