// Portraits of people who live by their wits.
#include "beard.h"
#include "burdens.h"
#include "clothes.h"
#include "hair.h"
#include "headgear.h"
#include "hoods.h"
#include "marks.h"
#include "materials.h"
#include "picture.h"
#include "trinkets.h"

static Image *draw_green_hood(void) {
    static const Face face = {
        .skin = 0xcca078,
        .hair = 0x2c2428,
        .skull = {.ruggedness = 0.2f, .jaw = -0.4f, .breadth = -0.3f},
        .eyes = {.colour = 0xc89830, .size = 0.4f, .slant = 0.9f, .lashes = 0.5f},
        .brows = {.thickness = 0.3f},
        .expression = {.frown = 0.7f, .raised_brow = 0.8f, .lids = 0.35f, .glance = 0.25f},
        .turn = {.yaw = -22, .pitch = 6, .roll = 3},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hair_fringe(sitter);
    hoods_mask(sitter, 0x4a3c38);
    hoods_cloth(sitter, (Hood){.colour = 0x44663c, .hem = 0x587848, .peak = 3});
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x3c5836));
    clothes_scarf(sitter, 0x44663c, 1.7f);
    clothes_brooch(sitter, xy(-4, -17.4f), 0x303038);
    return sitter_draw(sitter);
}

static Image *draw_feather_cap(void) {
    static const Face face = {
        .skin = 0xc08c60,
        .hair = 0x40281c,
        .stubble = 0.25f,
        .skull = {.ruggedness = 0.3f, .jaw = -0.1f, .chin = 0.5f, .breadth = -0.4f},
        .nose = {.length = 0.1f, .width = -0.1f},
        .eyes = {.colour = 0x6c8838, .size = 0.2f, .slant = 0.3f},
        .brows = {.thickness = 0.5f, .arch = 0.4f},
        .lips = {.width = 0.3f},
        .expression = {.smile = 0.55f, .smirk = 0.8f, .teeth = 0.55f, .raised_brow = -0.9f, .frown = 0.2f},
        .turn = {.yaw = -24, .roll = -4},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hair_fringe(sitter);
    hair_sidelocks(sitter, -5);
    headgear_feathered_cap(sitter, 0x6c7c34, 0xc03830);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x8c6c34));
    clothes_neckline(sitter, 0x5c6c30);
    clothes_baldric(sitter);
    burdens_arrows(sitter);
    return sitter_draw(sitter);
}

static Image *draw_topknot(void) {
    static const Face face = {
        .skin = 0xd8ac7c,
        .hair = 0x302e3a,
        .age = 0.35f,
        .stubble = 0.3f,
        .skull =
            {.ruggedness = 0.5f, .flesh = -1, .length = 0.6f, .jaw = 0.1f, .cheekbones = 1, .breadth = -0.6f},
        .nose = {.width = -0.2f},
        .eyes = {.colour = 0x503018, .size = -0.3f, .slant = 0.8f},
        .brows = {.thickness = 0.5f},
        .lips = {.fullness = -0.4f},
        .expression = {.smile = -0.4f, .frown = 0.7f, .lids = 0.7f},
        .turn = {.yaw = -24, .pitch = 3},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hair_topknot(sitter);
    beard_moustache(sitter, (Moustache){.reach = 3.4f, .drop = 4.4f, .thickness = 0.6f});
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x344068));
    clothes_neckline(sitter, 0xd8d0bc);
    clothes_pauldrons(sitter, &WEAR_BLACK_LEATHER);
    return sitter_draw(sitter);
}

static Image *draw_freckles(void) {
    static const Face face = {
        .skin = 0xf0c0a0,
        .hair = 0xd08c3c,
        .skull = {.ears = 1.2f, .ruggedness = 0.15f, .length = -0.4f, .jaw = -0.3f, .flesh = 0.2f},
        .nose = {.length = -0.5f, .hook = -0.8f},
        .eyes = {.colour = 0x4080c0, .size = 0.7f},
        .brows = {.thickness = 0.2f, .arch = 0.4f},
        .lips = {.width = 0.3f, .fullness = -0.3f},
        .expression = {.smile = 0.9f, .teeth = 0.8f, .frown = -0.2f},
        .turn = {.yaw = 13, .roll = -5},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    marks_freckles(sitter);
    hair_tousled(sitter);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0xb8a884));
    clothes_baldric(sitter);
    clothes_scarf(sitter, 0x3c7c84, 0.8f);
    return sitter_draw(sitter);
}

static Image *draw_wide_hat(void) {
    static const Face face = {
        .skin = 0xb8845c,
        .hair = 0x908c90,
        .age = 0.65f,
        .stubble = 0.5f,
        .skull = {.ruggedness = 0.5f, .length = 0.5f, .flesh = -0.3f, .jaw = -0.4f},
        .nose = {.length = 0.9f, .width = 0.7f},
        .eyes = {.colour = 0x987040, .slant = -0.5f},
        .brows = {.thickness = 0.9f, .arch = 0.6f},
        .lips = {.fullness = 0.4f},
        .expression = {.smile = 0.3f, .smirk = 0.8f, .raised_brow = 0.8f, .lids = 0.7f},
        .turn = {.yaw = -14, .pitch = -2},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hair_sidelocks(sitter, -11);
    beard_goatee(sitter, 4.5f);
    trinkets_pipe(sitter);
    headgear_wide_hat(sitter, 0x566890, 0x8c4830);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x4c5068));
    clothes_scarf(sitter, 0xa88438, 1.3f);
    return sitter_draw(sitter);
}

static Image *draw_crone(void) {
    static const Face face = {
        .skin = 0xd0ac94,
        .hair = 0xb8b8c0,
        .age = 1.2f,
        .skull = {.flesh = -0.9f,
                  .jaw = -0.7f,
                  .chin = 1.3f,
                  .cheekbones = 0.9f,
                  .length = -0.2f,
                  .breadth = -0.4f},
        .nose = {.length = 1, .width = 0.1f, .hook = 1.2f},
        .eyes = {.colour = 0x98a880, .size = -0.3f, .slant = -0.4f, .lashes = 0.2f},
        .brows = {.arch = 0.8f, .thickness = -0.1f},
        .lips = {.fullness = -1.2f},
        .expression = {.smile = 0.35f, .smirk = 0.5f, .raised_brow = -1, .lids = 0.5f},
        .turn = {.yaw = -25, .pitch = 5, .roll = -4},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hair_parted(sitter);
    hoods_cloth(sitter, (Hood){.colour = 0x6c3850, .hem = 0xb07840, .flare = 0.5f});
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x443c48));
    clothes_scarf(sitter, 0x6c3850, 1.6f);
    clothes_brooch(sitter, xy(0, -16), 0xc87020);
    return sitter_draw(sitter);
}

const Picture WANDERER_PICTURES[] = {
    {.name = "green-hood", .draw_sprite = draw_green_hood, .is_paletted = true},
    {.name = "feather-cap", .draw_sprite = draw_feather_cap, .is_paletted = true},
    {.name = "topknot", .draw_sprite = draw_topknot, .is_paletted = true},
    {.name = "freckles", .draw_sprite = draw_freckles, .is_paletted = true},
    {.name = "wide-hat", .draw_sprite = draw_wide_hat, .is_paletted = true},
    {.name = "crone", .draw_sprite = draw_crone, .is_paletted = true},
    {0},
};
