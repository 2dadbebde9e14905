#include "stationery.h"

#include "palette.h"

enum { WORDS_TO_A_ROW = 4, BARBS = 7, CANDLE_DRIPS = 5, TAPE_STEPS = 48 };

const Material HOUSE_GOLD = {.colour = 0xecbc4c, .stain = 0x9c6c28, .grime = 0.35f, .gloss = 1.2f};
const Material HOUSE_OLD_GOLD = {.colour = 0xb08834, .stain = 0x5c4820, .grime = 0.6f, .gloss = 0.8f};
const Material HOUSE_PAPER = {.colour = 0xe8dcb8, .stain = 0xb09868, .grime = 0.35f};
const Material HOUSE_INK = {.colour = 0x382c30};
const Material HOUSE_RED_WAX = {.colour = 0xc4342c, .stain = 0x701c1c, .grime = 0.25f, .gloss = 0.8f};
const Material HOUSE_TALLOW = {.colour = 0xecdca8, .stain = 0xb89858, .grime = 0.25f, .gloss = 0.5f};
const Material HOUSE_BLACK_CLOTH = {.colour = 0x545060, .stain = 0x2c2834, .grime = 0.55f};
const Material HOUSE_GREEN_GLOW = {.colour = COLOUR_SOUL, .glow = 0.28f};

static const Material FLAME = {.colour = 0xffb040, .glow = 0.6f};

void stationery_coin(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_push(model, (Placement){.pitch = 90});
    sculpt_part(model, &HOUSE_GOLD, 0);
    sculpt_lathe(model, (Lathe){.rounding = 0.03f,
                                .outline = POLYGON(xy(0, 0.12f), xy(0.3f, 0.1f), xy(0.4f, 0.04f),
                                                   xy(0.72f, 0.04f), xy(0.8f, 0.11f), xy(0.97f, 0.11f),
                                                   xy(0.97f, -0.1f), xy(0, -0.1f))});
    sculpt_pop(model);
    sculpt_pop(model);
}

void stationery_hoard(Sculpture *model, Egg heap, int coins, float radius) {
    const float golden_turn = 0.381966f;
    sculpt_part(model, &HOUSE_OLD_GOLD, 0);
    sculpt_egg(model, heap.centre, heap.radii);
    sculpt_cut(model, &HOUSE_OLD_GOLD, 0);
    kit_box(model, xyz(heap.centre.x, -200, heap.centre.z), xyz(300, 200, 300));
    for (int i = 0; i < coins; i++) {
        float up = (i + 0.5f) / coins;
        vec2s around = polar(dome(up), golden_turn * i);
        vec3s out = xyz(around.x, up, around.y);
        Placement lie = {
            .at = glms_vec3_add(heap.centre, glms_vec3_mul(out, glms_vec3_adds(heap.radii, 0.2f * radius))),
            .scale = radius};
        lie.pitch = -60 * up + sculpt_jitter(model, 28);
        lie.yaw = (around.y < 0 ? 180 - 50 * around.x : 50 * around.x) + sculpt_jitter(model, 25);
        stationery_coin(model, lie);
    }
}

void stationery_coin_stack(Sculpture *model, vec3s foot, int coins, float radius) {
    for (int i = 0; i < coins; i++) {
        foot.x += sculpt_jitter(model, 0.16f * radius);
        stationery_coin(model, (Placement){.at = xyz(foot.x, foot.y + 0.3f * radius * (i + 0.5f), foot.z),
                                           .pitch = -80,
                                           .scale = radius});
    }
}

void stationery_seal(Sculpture *model, const Material *wax, Placement placement) {
    sculpt_push(model, placement);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
        sculpt_plate(model, (Plate){.half_thickness = 0.08f,
                                    .outline = POLYGON(xy(0, 0), xy(0.6f, 0), xy(1.1f, -2.3f),
                                                       xy(0.7f, -1.9f), xy(0.35f, -2.4f))});
    }
    sculpt_part(model, wax, 0);
    sculpt_lumps(model, (Lumps){.height = 0.15f, .frequency = 1.6f});
    sculpt_egg(model, xyz(0, 0, 0.1f), xyz(1, 1, 0.45f));
    sculpt_cut(model, wax, 0.05f);
    sculpt_egg(model, xyz(0, 0, 0.6f), xyz(0.7f, 0.7f, 0.28f));
    sculpt_pop(model);
}

void stationery_write(Sculpture *model, vec2s top_left, vec2s size, int rows) {
    float pitch = size.y / rows;
    sculpt_paint(model, &HOUSE_INK, 0);
    for (int row = 0; row < rows; row++) {
        float from = 0;
        for (int word = 1; word <= WORDS_TO_A_ROW; word++) {
            float to = (word + sculpt_jitter(model, 0.4f) - 0.4f) / WORDS_TO_A_ROW;
            kit_box(model, xyz(top_left.x + size.x * (from + to) / 2, top_left.y - pitch * row, 0),
                    xyz(size.x * (to - from) / 2, 0.14f * pitch, 30));
            from = to + 0.06f;
        }
    }
}

void stationery_writ(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &HOUSE_PAPER, 0);
    SCULPT_LIMB(model, {-9.5f, 0, 1, 1.5f}, {9.5f, 0, 1, 1.5f});
    sculpt_part(model, &HOUSE_PAPER, 0);
    sculpt_plate(model,
                 (Plate){.half_thickness = 0.3f,
                         .folds = 0.3f,
                         .outline = POLYGON(xy(-10, 0), xy(10, 0), xy(9.4f, -13), xy(11, -27), xy(4, -28),
                                            xy(2, -25.5f), xy(0, -28.5f), xy(-9, -27.5f), xy(-10.5f, -14))});
    stationery_write(model, xy(-7.5f, -5), xy(15, 16), 5);
    stationery_seal(model, &HOUSE_RED_WAX, (Placement){.at = xyz(5, -23, 1), .scale = 2.8f});
    sculpt_pop(model);
}

void stationery_quill(Sculpture *model, const Material *feather, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, feather, 0);
    sculpt_plate(model, (Plate){.half_thickness = 0.5f,
                                .bevel = 2,
                                .outline = POLYGON(xy(0, 11), xy(3.5f, 17), xy(5.5f, 28), xy(5, 42),
                                                   xy(-1, 34), xy(-3.4f, 25), xy(-2.8f, 15))});
    sculpt_cut(model, feather, 0);
    for (int i = 0; i < BARBS; i++) {
        float y = 15 + 2.8f * i, x = 0.22f * i, out = i % 2 ? 6 : -6;
        SCULPT_LIMB(model, {x + 0.3f * out, y, 0, 0.1f}, {x + out, y + 4, 0, 0.8f});
    }
    sculpt_part(model, &MONSTER_FANG, 0);
    SCULPT_LIMB(model, {0, 0, 0, 0.1f}, {0, 5, 0.3f, 0.7f}, {0.6f, 24, 0.6f, 0.5f}, {4, 39, 0.3f, 0.1f});
    sculpt_pop(model);
}

void stationery_flame(Sculpture *model, vec3s wick, float height) {
    sculpt_push(model, (Placement){.at = wick, .scale = height});
    sculpt_part(model, &FLAME, 0);
    SCULPT_LIMB(model, {0, 0.05f, 0, 0.06f}, {0, 0.3f, 0, 0.2f}, {0.04f, 0.65f, 0, 0.11f},
                {-0.03f, 1, 0, 0.01f});
    sculpt_pop(model);
}

void stationery_candle(Sculpture *model, vec3s foot, float height, float radius) {
    sculpt_push(model, (Placement){.at = foot});
    sculpt_part(model, &HOUSE_TALLOW, 0.15f * radius);
    sculpt_lathe(model, (Lathe){.rounding = 0.1f * radius,
                                .outline = POLYGON(xy(0, 0), xy(radius, 0), xy(0.85f * radius, height),
                                                   xy(0, height))});
    for (int i = 0; i < CANDLE_DRIPS; i++) {
        vec2s out = polar(radius, (float)i / CANDLE_DRIPS);
        SCULPT_LIMB(model, {0.85f * out.x, height, 0.85f * out.y, 0.26f * radius},
                    {out.x, height * (0.5f + sculpt_jitter(model, 0.3f)), out.y, 0.32f * radius});
    }
    stationery_flame(model, xyz(0, height, 0), 4 * radius);
    sculpt_pop(model);
}

static vec3s tape_edge(const Path *path, float twists, int step, float side) {
    float share = (float)step / TAPE_STEPS;
    Knot middle = path_at(path, share);
    vec3s heading = path_heading(path, share);
    vec3s flat = glms_vec3_crossn(heading, xyz(0, 0, 1));
    vec3s across = glms_vec3_rotate(flat, 2 * GLM_PIf * twists * share, heading);
    return advance(knot_point(middle), across, side * middle.radius);
}

void stationery_tape(Sculpture *model, const Material *material, Path path, float twists) {
    sculpt_part(model, material, 0);
    for (int i = 0; i < TAPE_STEPS; i++) {
        vec3s from = tape_edge(&path, twists, i, -1), to = tape_edge(&path, twists, i + 1, 1);
        sculpt_facet(model, (Facet){{from, tape_edge(&path, twists, i, 1), to}, 0.4f});
        sculpt_facet(model, (Facet){{from, to, tape_edge(&path, twists, i + 1, -1)}, 0.4f});
    }
}
