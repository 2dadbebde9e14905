// Portraits of people of prayer and learning.
#include "beard.h"
#include "clothes.h"
#include "hair.h"
#include "headgear.h"
#include "hoods.h"
#include "marks.h"
#include "materials.h"
#include "picture.h"
#include "trinkets.h"

static Image *draw_white_veil(void) {
    static const Face face = {
        .skin = 0xf0c8ac,
        .hair = 0x70482c,
        .skull = {.jaw = -0.6f, .length = -0.25f, .flesh = 0.1f},
        .nose = {.length = -0.6f, .width = -0.6f, .hook = -0.4f},
        .eyes = {.colour = 0x4c88c0, .size = 1, .slant = -0.1f, .lashes = 0.7f},
        .brows = {.thickness = -0.4f, .arch = 0.2f},
        .lips = {.colour = 0xd07870, .width = -0.7f, .fullness = 0.4f},
        .expression = {.smile = 0.5f, .frown = -0.25f, .lids = 0.35f},
        .turn = {.yaw = -11, .pitch = 3, .roll = 5},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hair_parted(sitter);
    trinkets_circlet(sitter);
    hoods_cloth(sitter, (Hood){.colour = 0xe0e4f0, .hem = 0x88a0cc, .flare = 4});
    sitter_shoulders(sitter, sitter_cloth(sitter, 0xc8ccd8));
    clothes_collar(sitter, sitter_cloth(sitter, 0x5878a0), &WEAR_GOLD, 2);
    clothes_brooch(sitter, xy(0, -17), 0x4cb0a8);
    return sitter_draw(sitter);
}

static Image *draw_greybeard(void) {
    static const Face face = {
        .skin = 0xd8ac90,
        .hair = 0xd0ccc8,
        .age = 1,
        .skull = {.ruggedness = 0.6f, .length = 0.2f, .flesh = -0.4f, .ears = 0.5f},
        .nose = {.length = 0.8f, .width = 0.4f, .hook = 0.8f},
        .eyes = {.colour = 0x7090a8, .size = -0.3f},
        .expression = {.raised_brow = 1, .lids = 0.3f},
        .turn = {.yaw = -17, .pitch = 5, .roll = 2},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hair_wisps(sitter);
    beard_full(sitter, 8);
    beard_moustache(sitter, (Moustache){.reach = 4.4f, .drop = 3, .thickness = 1.5f});
    beard_bushy_brows(sitter);

    sitter_shoulders(sitter, sitter_cloth(sitter, 0x54447e));
    clothes_collar(sitter, sitter_cloth(sitter, 0x3c3064), &WEAR_GOLD, 2.5f);
    return sitter_draw(sitter);
}

static Image *draw_gold_hoops(void) {
    static const Face face = {
        .skin = 0x9c6644,
        .hair = 0x403a48,
        .skull = {.cheekbones = 0.8f, .jaw = -0.6f},
        .nose = {.length = -0.4f, .width = 0.4f, .hook = -0.3f},
        .eyes = {.colour = 0xd8a840, .size = 0.7f, .slant = 0.6f, .lashes = 1},
        .brows = {.arch = 0.9f, .thickness = -0.2f},
        .lips = {.colour = 0x843c3c, .fullness = 1},
        .expression = {.smile = 0.3f, .lids = 0.65f},
        .turn = {.yaw = -15, .pitch = -3, .roll = -2},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    marks_tears(sitter, 0xf0f0e0);
    hair_cornrows(sitter);
    trinkets_hoops(sitter, 2.2f);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x2f7078));
    clothes_neckline(sitter, 0xc87830);
    clothes_neck_rings(sitter);
    return sitter_draw(sitter);
}

static Image *draw_antlers(void) {
    static const Face face = {
        .skin = 0xb07c58,
        .hair = 0x3c2c28,
        .age = 0.2f,
        .skull = {.length = 0.4f, .cheekbones = 1, .jaw = -0.2f, .ruggedness = 0.1f},
        .nose = {.length = 0.4f, .hook = 0.6f},
        .eyes = {.colour = 0x80b070, .size = 0.3f, .slant = 0.7f, .lashes = 0.7f},
        .brows = {.thickness = 0.4f, .arch = -0.4f},
        .lips = {.fullness = 0.3f},
        .expression = {.smile = -0.15f, .frown = 0.15f, .lids = 0.1f},
        .turn = {.yaw = 7, .pitch = 3},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    marks_rite(sitter, 0xe8e0c8);
    hair_curtains(sitter, -19);
    headgear_antlers(sitter);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x56603a));
    clothes_neckline(sitter, 0x7a5630);
    clothes_fangs(sitter);
    return sitter_draw(sitter);
}

static Image *draw_tonsure(void) {
    static const Face face = {
        .skin = 0xe8b090,
        .hair = 0x6c482c,
        .age = 0.25f,
        .skull = {.breadth = 1, .flesh = 1, .ruggedness = 0.2f, .length = -0.3f, .ears = 0.4f},
        .nose = {.length = -0.4f, .width = 0.8f, .hook = -0.6f},
        .eyes = {.colour = 0x785028, .size = -0.2f, .slant = -0.4f},
        .brows = {.arch = 0.7f},
        .lips = {.width = -0.3f},
        .expression = {.smile = 1.2f, .frown = -0.4f, .lids = 0.5f},
        .turn = {.yaw = -11, .roll = 5},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hair_tonsure(sitter);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x70543c));
    clothes_scarf(sitter, 0x7c5c40, 2);
    return sitter_draw(sitter);
}

static Image *draw_blindfold(void) {
    static const Face face = {
        .skin = 0xe4d4cc,
        .hair = 0xdcdce8,
        .skull = {.length = 0.3f, .jaw = -0.8f, .flesh = -0.4f, .breadth = -0.6f},
        .nose = {.width = -0.7f},
        .brows = {.thickness = -1},
        .lips = {.colour = 0x987088, .width = -0.5f, .fullness = 0.3f},
        .expression = {.teeth = 0.2f, .smile = -0.1f},
        .turn = {.yaw = -9, .pitch = -7, .roll = -4},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    trinkets_blindfold(sitter, 0x443060);
    hair_curtains(sitter, -17);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x343044));
    clothes_collar(sitter, sitter_cloth(sitter, 0x343044), &WEAR_STEEL, 3);
    clothes_brooch(sitter, xy(0, -17), 0x8868c0);
    return sitter_draw(sitter);
}

const Picture MYSTIC_PICTURES[] = {
    {.name = "white-veil", .draw_sprite = draw_white_veil, .is_paletted = true},
    {.name = "greybeard", .draw_sprite = draw_greybeard, .is_paletted = true},
    {.name = "gold-hoops", .draw_sprite = draw_gold_hoops, .is_paletted = true},
    {.name = "antlers", .draw_sprite = draw_antlers, .is_paletted = true},
    {.name = "tonsure", .draw_sprite = draw_tonsure, .is_paletted = true},
    {.name = "blindfold", .draw_sprite = draw_blindfold, .is_paletted = true},
    {0},
};
