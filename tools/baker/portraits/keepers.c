// The townsfolk who keep the guild, the shop, the inn and the temple.
#include "beard.h"
#include "burdens.h"
#include "clothes.h"
#include "hair.h"
#include "headgear.h"
#include "marks.h"
#include "materials.h"
#include "picture.h"

static Image *draw_guildmaster(void) {
    static const Face face = {
        .skin = 0xc89878,
        .hair = 0xb0b0b4,
        .age = 0.85f,
        .stubble = 0.5f,
        .skull = {.ruggedness = 1, .jaw = 1, .chin = 0.8f, .breadth = 0.2f, .flesh = -0.2f},
        .nose = {.length = 0.3f, .width = 0.5f, .hook = 0.7f},
        .eyes = {.colour = 0x7898a8, .size = -0.4f, .slant = -0.3f},
        .lips = {.fullness = -0.6f},
        .expression = {.smile = -0.3f, .frown = 0.5f, .lids = 0.4f},
        .turn = {.yaw = -18, .pitch = -2},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    marks_scar(sitter, xy(-4.6f, -1.2f), xy(-3.6f, -5.4f));
    hair_drawn_back(sitter, xyz(0, 2, -10), 0.9f);
    beard_whiskers(sitter);
    beard_moustache(sitter, (Moustache){.reach = 5.4f, .drop = 0.2f, .thickness = 1.3f});
    beard_bushy_brows(sitter);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x34507a));
    clothes_gorget(sitter);
    clothes_pauldrons(sitter, &WEAR_STEEL);
    return sitter_draw(sitter);
}

static Image *draw_smith(void) {
    static const Face face = {
        .skin = 0xc48c64,
        .hair = 0x40281e,
        .age = 0.2f,
        .skull = {.ruggedness = 0.2f, .jaw = 0.1f, .breadth = 0.4f, .cheekbones = 0.6f, .length = -0.3f},
        .nose = {.length = -0.3f, .width = 0.2f},
        .eyes = {.colour = 0x986830, .size = 0.4f, .lashes = 0.7f, .slant = 0.3f},
        .brows = {.thickness = 0.5f, .arch = 0.3f},
        .lips = {.colour = 0xa05448, .fullness = 0.5f, .width = 0.3f},
        .expression = {.smile = 0.4f, .smirk = 0.9f, .frown = 0.3f, .raised_brow = 0.4f, .lids = 0.5f},
        .turn = {.yaw = -16, .pitch = -1, .roll = -3},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    marks_soot(sitter);
    hair_sidelocks(sitter, -8);
    headgear_kerchief(sitter, 0xa83c2c);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0xa09480));
    clothes_neckline(sitter, 0x8c8070);
    clothes_apron(sitter, &WEAR_LEATHER);
    burdens_hammer(sitter);
    return sitter_draw(sitter);
}

static Image *draw_innkeeper(void) {
    static const Face face = {
        .skin = 0xe4a484,
        .hair = 0x8c5c38,
        .age = 0.6f,
        .skull = {.breadth = 1.4f, .flesh = 1.2f, .ruggedness = 0.6f, .jaw = 0.6f},
        .nose = {.width = 1.4f, .hook = -0.3f},
        .eyes = {.colour = 0x688858, .size = -0.4f, .slant = -0.6f},
        .brows = {.thickness = 0.9f, .arch = 0.8f},
        .lips = {.width = 0.5f},
        .expression = {.smile = 1.1f, .teeth = 0.9f, .frown = -0.5f, .lids = 0.4f},
        .turn = {.yaw = -13, .pitch = -2, .roll = -5},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);

    beard_whiskers(sitter);
    beard_moustache(sitter, (Moustache){.reach = 5, .drop = -0.8f, .thickness = 1.1f});
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x54703c));
    clothes_apron(sitter, sitter_cloth(sitter, 0xe0d8c0));
    clothes_scarf(sitter, 0xb04030, 0.8f);
    return sitter_draw(sitter);
}

static Image *draw_sexton(void) {
    static const Face face = {
        .skin = 0xc4b09c,
        .hair = 0x8c8c90,
        .age = 0.9f,
        .stubble = 0.3f,
        .skull = {.flesh = -1.4f,
                  .length = 1.2f,
                  .breadth = -0.9f,
                  .ruggedness = 0.6f,
                  .jaw = -0.3f,
                  .cheekbones = 1,
                  .ears = 0.5f},
        .nose = {.length = 1, .width = -0.4f, .hook = 0.4f},
        .eyes = {.colour = 0xa0b0a0, .size = 0.3f, .slant = -0.7f},
        .brows = {.thickness = 0.3f},
        .lips = {.fullness = -0.9f},
        .expression = {.smile = -0.7f, .frown = -0.7f, .lids = 0.7f, .glance = -0.7f},
        .turn = {.yaw = -20, .pitch = 6, .roll = 2},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hair_sidelocks(sitter, -12);
    headgear_skullcap(sitter, 0x38403e);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x38403e));
    clothes_collar(sitter, sitter_cloth(sitter, 0x38403e), &WEAR_IVORY, 2.5f);
    clothes_beads(sitter, &WEAR_IVORY, 0.6f);
    burdens_candle(sitter);
    return sitter_draw(sitter);
}

const Picture KEEPER_PICTURES[] = {
    {.name = "guildmaster", .draw_sprite = draw_guildmaster, .is_paletted = true},
    {.name = "smith", .draw_sprite = draw_smith, .is_paletted = true},
    {.name = "innkeeper", .draw_sprite = draw_innkeeper, .is_paletted = true},
    {.name = "sexton", .draw_sprite = draw_sexton, .is_paletted = true},
    {0},
};
