// Corrach's hart and his stones, and other things that stand by the ways of the Thornwood.
#include "wayside.h"

#include "actors/actor.h"
#include "monsters/thornwood/woodman.h"

enum { SMALL_SIZE = 320, DRUM_CORDS = 14, TINES = 4, CANES = 9, SCRIPT_LINES = 3 };

static const Material WHITE = {.colour = 0xe0dce0, .stain = 0xa8a0b8, .grime = 0.3f};
static const Material ANTLER = {.colour = 0xd8b060, .stain = 0x987040, .grime = 0.4f, .gloss = 0.4f};
static const Material STONE = {.colour = 0x80808c, .stain = 0x50584c, .grime = 0.8f};

void wayside_drum(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
    sculpt_lathe(model, (Lathe){.outline = POLYGON(xy(0, -10), xy(11, -10), xy(11, 10), xy(0, 10))});
    sculpt_part(model, &MATERIAL_BONE, 0);
    sculpt_egg(model, xyz(0, 10.6f, 0), xyz(11, 1, 11));
    for (int i = 0; i < DRUM_CORDS; i++) {
        vec2s from = polar(12, (float)i / DRUM_CORDS), to = polar(12, (i + 1.0f) / DRUM_CORDS);
        float y = i % 2 ? 8 : -8;
        SCULPT_LIMB(model, {from.x, y, from.y, 0.5f}, {to.x, -y, to.y, 0.5f});
    }
    for (int end = -1; end <= 1; end += 2) {
        sculpt_push(model, (Placement){.at = xyz(0, 9.0f * end, 0)});
        irons_cuff(model, &MONSTER_BRASS, 12, 2.6f);
        sculpt_pop(model);
    }
    sculpt_pop(model);
}

// Adds a pair to the current part, rising 56 from the origin.
static void antlers(Sculpture *model) {
    Path beam =
        PATH({3, 0, 0, 2}, {15, 11, -2, 1.8f}, {29, 26, -2, 1.6f}, {32, 44, 0, 1.2f}, {25, 58, 0, 0.3f});
    for (int side = 0; sculpt_side(model, side); side++) {
        path_limb(model, beam);
        for (int i = 0; i < 2 * TINES - 1; i++) {
            Knot root = path_at(&beam, 0.18f + 0.1f * i);
            float out = i % 2 ? 10 : -9, rise = i % 2 ? 9 : 16;
            SCULPT_LIMB(model, root, {root.x + 0.7f * out, root.y + 0.4f * rise, root.z + 1, 1},
                        {root.x + out, root.y + rise, root.z + 2, 0.2f});
        }
    }
}

static void hart_head(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 130, 36), .yaw = 30, .pitch = 8, .scale = 1.15f});
    sculpt_part(model, &WHITE, 3);
    sculpt_egg(model, xyz(0, 0, 0), xyz(7, 7.4f, 9));
    SCULPT_LIMB(model, {0, -1, 5, 5.2f}, {0, -5.5f, 18, 3.1f});
    sculpt_part(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(0, -4.8f, 20.4f), xyz(2.2f, 1.6f, 1.3f));
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &MATERIAL_DARK, 0);
        SCULPT_LIMB(model, {4.2f, 0.4f, 7.6f, 0.4f}, {5.2f, 1.3f, 5.8f, 1.4f}, {6.6f, 2, 3.4f, 0.3f});
        sculpt_part(model, &WHITE, 0);
        SCULPT_LIMB(model, {5, 4, -3, 1.4f}, {11, 6, -3, 2.8f}, {18, 8, -3, 0.3f});
    }
    sculpt_push(model, (Placement){.at = xyz(0, 5, 0)});
    sculpt_part(model, &ANTLER, 0.8f);
    antlers(model);
    for (int side = 0; sculpt_side(model, side); side++)
        wood_foliage(model, &LEAVES_RED, (Knot){27, 23 + 12.0f * side, 2, 2}, 0.6f);
    sculpt_pop(model);
    sculpt_pop(model);
}

static void hart_leg(Sculpture *model, Knot top, vec3s knee, vec3s foot) {
    sculpt_part(model, &WHITE, 2);
    SCULPT_LIMB(model, top, knot_at(mix(knot_point(top), knee, 0.5f), 0.55f * top.radius),
                knot_at(knee, 2.8f));
    SCULPT_LIMB(model, knot_at(knee, 3), knot_at(mix(knee, foot, 0.5f), 1.9f),
                {foot.x, foot.y + 5, foot.z, 2.2f});
    sculpt_part(model, &ANTLER, 0);
    SCULPT_LIMB(model, {foot.x, foot.y + 4, foot.z, 2.2f}, {foot.x, foot.y + 1.5f, foot.z + 2, 2.4f});
}

static Image *draw_hart(void) {
    g_autoptr(Sculpture) model = monster_create(1);
    sculpt_push(model, (Placement){.yaw = -48});
    fur_part(model, &WHITE, 6, xyz(0, 0.4f, 1));
    SCULPT_LIMB(model, {0, 78, 12, 18}, {0, 79, -16, 15}, {0, 82, -38, 15});
    SCULPT_LIMB(model, {0, 90, -50, 4}, {0, 96, -58, 2});
    fur_limb(model, PATH({0, 124, 31, 6.5f}, {0, 104, 27, 9.5f}, {0, 84, 21, 13}),
             (Fur){.material = &WHITE, .clumps = 44, .length = 13, .width = 5.5f, .lift = 0.1f});
    hart_leg(model, (Knot){9, 74, 14, 9}, xyz(10, 38, 16), xyz(10, 0, 15));
    hart_leg(model, (Knot){-9, 74, 16, 9}, xyz(-9, 50, 38), xyz(-9, 20, 30));
    hart_leg(model, (Knot){8, 78, -38, 13}, xyz(11, 40, -52), xyz(11, 0, -50));
    hart_leg(model, (Knot){-8, 78, -36, 13}, xyz(-10, 40, -42), xyz(-10, 0, -32));
    hart_head(model);
    return monster_draw(model, LARGE_ACTOR_SIZE);
}

static Image *draw_antler_stone(void) {
    g_autoptr(Sculpture) model = monster_create(2);
    sculpt_part(model, &STONE, 0);
    sculpt_lumps(model, (Lumps){.height = 1.4f, .frequency = 0.12f});
    sculpt_plate(model, (Plate){.half_thickness = 10,
                                .bevel = 6,
                                .outline = POLYGON(xy(-32, 0), xy(33, 0), xy(38, 60), xy(35, 104),
                                                   xy(14, 126), xy(-22, 120), xy(-37, 92))});
    sculpt_paint(model, &WOOD_MOSS, 1);
    sculpt_egg(model, xyz(-18, 2, 0), xyz(30, 16, 30));
    sculpt_cut(model, &MATERIAL_DARK, 0);
    for (int i = 0; i < SCRIPT_LINES * 8; i++) {
        int line = i / 8;
        float x = 5.6f * (i % 8) - 20, y = 44 - 10.0f * line, slant = sculpt_jitter(model, 2.2f);
        SCULPT_LIMB(model, {x - slant, y, 10, 0.9f}, {x + slant, y - 6, 10, 0.9f});
    }
    sculpt_push(model, (Placement){.at = xyz(0, 68, 12), .scale = 0.74f});
    sculpt_part(model, &ANTLER, 1);
    antlers(model);
    SCULPT_LIMB(model, {0, -3, 0, 6}, {0, -19, 0, 2.4f});
    sculpt_pop(model);
    wood_toadstool(model, (Placement){.at = xyz(27, 0, 16), .roll = -12, .scale = 1.8f});
    wood_foliage(model, &LEAVES_RED, (Knot){-30, 9, 14, 7}, 1);
    return monster_draw(model, ACTOR_SIZE);
}

static Image *draw_watch_post(void) {
    g_autoptr(Sculpture) model = monster_create(3);
    wood_roots(model, &WOOD_BARK, (Knot){0, 10, 0, 7}, 22);
    wood_bough(model, &WOOD_BARK, PATH({0, 8, 0, 8}, {2, 60, 0, 6.5f}, {0, 112, 0, 6.5f}));
    wood_twig(model, &WOOD_BARK, &LEAVES_GOLD, PATH({0, 104, 0, 3}, {12, 118, 0, 2}, {16, 136, 0, 0.5f}));
    wood_part(model, &WOOD_OAK, 0, xyz(0, 1, 0));
    kit_box(model, xyz(1, 80, 8), xyz(13, 19, 2));
    sculpt_push(model, (Placement){.at = xyz(1, 76, 13)});
    sculpt_part(model, &MONSTER_BRASS, 0);
    kit_ring(model, xy(0, 0), xy(8, 9), 2.4f);
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_ball(model, xyz(0, 10, 0), 4);
    sculpt_pop(model);
    return monster_draw(model, SMALL_SIZE);
}

static Image *draw_drum(void) {
    g_autoptr(Sculpture) model = monster_create(4);
    wood_roots(model, &WOOD_BARK, (Knot){0, 9, 0, 6}, 17);
    wayside_drum(model, (Placement){.at = xyz(0, 23, 0), .pitch = 10, .roll = 4});
    return monster_draw(model, SMALL_SIZE);
}

static Image *draw_bramble(void) {
    g_autoptr(Sculpture) model = monster_create(6);
    for (int i = 0; i < CANES; i++) {
        float x = 9.0f * i - 36, way = i % 2 ? 1 : -1, top = 78 + sculpt_jitter(model, 24),
              z = sculpt_jitter(model, 14);
        Path cane = PATH({0.6f * x, 0, z, 2.2f}, {0.7f * x - 12 * way, 0.6f * top, z, 2},
                         {0.6f * x + 8 * way, top, -z, 1.7f}, {0.5f * x + 34 * way, 0.7f * top, -z, 1.3f},
                         {0.5f * x + 38 * way, 0.2f * top, 10, 0.6f});
        wood_briar(model, cane);
        wood_foliage(model, i % 3 ? &LEAVES_RED : &LEAVES_GOLD,
                     knot_at(knot_point(path_at(&cane, 0.1f + 0.07f * i)), 5), 0.9f);
    }
    return monster_draw(model, ACTOR_SIZE);
}

const Picture THORNWOOD_WAYSIDE_PICTURES[] = {
    {.name = "white-hart", .draw_sprite = draw_hart, .is_paletted = true},
    {.name = "antler-stone", .draw_sprite = draw_antler_stone, .is_paletted = true},
    {.name = "watch-post", .draw_sprite = draw_watch_post, .is_paletted = true},
    {.name = "drill-drum", .draw_sprite = draw_drum, .is_paletted = true},
    {.name = "bramble", .draw_sprite = draw_bramble, .is_paletted = true},
    {0},
};
