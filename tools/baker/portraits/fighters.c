// Portraits of people who fight hand to hand.
#include "beard.h"
#include "burdens.h"
#include "clothes.h"
#include "hair.h"
#include "headgear.h"
#include "hoods.h"
#include "mail.h"
#include "marks.h"
#include "materials.h"
#include "picture.h"
#include "trinkets.h"

static Image *draw_red_hair(void) {
    static const Face face = {
        .skin = 0xecbc9c,
        .hair = 0xb04a28,
        .skull = {.jaw = -0.3f, .cheekbones = 0.4f, .length = -0.2f},
        .nose = {.length = -0.3f, .width = -0.5f, .hook = -0.2f},
        .eyes = {.colour = 0x4a9a68, .size = 0.4f, .slant = 0.5f, .lashes = 0.8f},
        .brows = {.arch = 0.3f},
        .lips = {.colour = 0xb85850, .fullness = 0.3f},
        .expression = {.smirk = 0.8f, .frown = 0.42f, .lids = 0.25f},
        .turn = {.yaw = -19, .pitch = 4, .roll = -3},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    marks_scar(sitter, xy(4.6f, -1.8f), xy(3.2f, -4));
    hair_mane(sitter);
    sitter_shoulders(sitter, &WEAR_LEATHER);
    clothes_pauldrons(sitter, &WEAR_STEEL);
    clothes_scarf(sitter, 0x92282a, 1.2f);
    burdens_sword(sitter);
    return sitter_draw(sitter);
}

static Image *draw_nasal_helm(void) {
    static const Face face = {
        .skin = 0xd09c78,
        .hair = 0x7a5230,
        .age = 0.35f,
        .skull = {.breadth = 0.6f, .ruggedness = 1, .jaw = 0.9f},
        .nose = {.width = 0.8f, .hook = 0.3f},
        .eyes = {.colour = 0x5888b0, .size = -0.1f},
        .brows = {.thickness = 1},
        .expression = {.smile = -0.4f, .frown = 0.7f},
        .turn = {.yaw = -13, .pitch = 2},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    beard_full(sitter, 5);
    beard_moustache(sitter, (Moustache){.reach = 4, .drop = 3, .thickness = 1.4f});
    headgear_nasal_helm(sitter);
    sitter_shoulders(sitter, &MAIL_BACKING);
    mail_links(sitter, 13);
    clothes_pauldrons(sitter, &WEAR_STEEL);
    clothes_scarf(sitter, 0x34507a, 1.1f);
    return sitter_draw(sitter);
}

static Image *draw_eyepatch(void) {
    static const Face face = {
        .skin = 0xc8a07c,
        .hair = 0x3c3844,
        .age = 0.35f,
        .skull = {.ruggedness = 0.15f,
                  .jaw = 0.2f,
                  .chin = 0.5f,
                  .cheekbones = 0.9f,
                  .flesh = -0.4f,
                  .breadth = -0.3f},
        .nose = {.length = 0.2f, .width = -0.4f, .hook = 0.6f},
        .eyes = {.colour = 0x90a8b0, .size = 0.2f, .slant = 0.4f, .lashes = 0.8f},
        .brows = {.arch = 0.6f, .thickness = 0.2f},
        .lips = {.colour = 0x94484a, .width = 0.2f},
        .expression = {.smile = -0.3f, .smirk = -1, .frown = 0.7f, .lids = 0.3f},
        .turn = {.yaw = -21, .pitch = -2, .roll = 3},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    marks_scar(sitter, xy(2.4f, 5.4f), xy(3.9f, -6.6f));
    trinkets_eyepatch(sitter);
    hair_crop(sitter, 0xc8c8cc);
    trinkets_hoops(sitter, 0.7f);
    sitter_shoulders(sitter, &WEAR_BLACK_LEATHER);
    clothes_collar(sitter, sitter_cloth(sitter, 0x74303c), &WEAR_BLACK_LEATHER, 4.5f);
    clothes_baldric(sitter);
    return sitter_draw(sitter);
}

static Image *draw_wolf_pelt(void) {
    static const Face face = {
        .skin = 0xdca484,
        .hair = 0xa85828,
        .age = 0.25f,
        .skull = {.breadth = 1, .ruggedness = 1, .jaw = 1, .cheekbones = 0.7f},
        .nose = {.length = -0.2f, .width = 1.1f},
        .eyes = {.colour = 0x88b0c0, .size = -0.1f},
        .brows = {.thickness = 1.3f},
        .lips = {.width = 0.9f},
        .expression = {.smile = -0.1f, .teeth = 1, .frown = 1.2f, .lids = -0.4f},
        .turn = {.yaw = -12, .pitch = 4},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    marks_claws(sitter, 0x2c5ca8);
    beard_full(sitter, 3.5f);
    beard_moustache(sitter, (Moustache){.reach = 4.4f, .drop = 2.6f, .thickness = 0.9f});
    hoods_wolf_pelt(sitter);
    sitter_shoulders(sitter, sitter_skin(sitter, face.skin));
    clothes_fur(sitter, 0x6c6a70);
    clothes_fangs(sitter);
    return sitter_draw(sitter);
}

static Image *draw_mail_coif(void) {
    static const Face face = {
        .skin = 0x80523a,
        .hair = 0x241c20,
        .age = 0.2f,
        .skull = {.jaw = 0.1f, .cheekbones = 0.6f, .ruggedness = 0.1f, .length = -0.2f},
        .nose = {.length = -0.4f, .width = 0.9f, .hook = -0.2f},
        .eyes = {.colour = 0x784828, .size = 0.4f, .slant = 0.3f, .lashes = 0.7f},
        .brows = {.thickness = 0.3f, .arch = 0.3f},
        .lips = {.colour = 0x703838, .fullness = 1.1f},
        .expression = {.smile = -0.5f, .frown = 0.8f, .lids = 0.25f},
        .turn = {.yaw = -16, .pitch = 1},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hoods_mail_coif(sitter);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x34507a));
    clothes_pauldrons(sitter, &WEAR_STEEL);
    return sitter_draw(sitter);
}

static Image *draw_braids(void) {
    static const Face face = {
        .skin = 0xf0c4a8,
        .hair = 0xdcb460,
        .skull = {.breadth = 0.9f, .jaw = 0.35f, .flesh = 0.45f, .ruggedness = 0.15f, .length = -0.2f},
        .nose = {.length = -0.3f, .width = 0.2f, .hook = -0.4f},
        .eyes = {.colour = 0x5890b8, .size = 0.3f, .spacing = 0.5f, .lashes = 0.6f},
        .brows = {.thickness = 0.2f},
        .lips = {.colour = 0xc86c64, .width = 0.4f, .fullness = 0.3f},
        .expression = {.smile = 0.55f, .frown = 0.3f, .lids = 0.15f},
        .turn = {.yaw = 12, .pitch = -2, .roll = 2},
    };
    g_autoptr(Sitter) sitter = sitter_create(&face);
    hair_braids(sitter);
    sitter_shoulders(sitter, sitter_cloth(sitter, 0x4470a0));
    clothes_fur(sitter, 0x7c5838);
    clothes_beads(sitter, &WEAR_GOLD, 0.7f);
    return sitter_draw(sitter);
}

const Picture FIGHTER_PICTURES[] = {
    {.name = "red-hair", .draw_sprite = draw_red_hair, .is_paletted = true},
    {.name = "nasal-helm", .draw_sprite = draw_nasal_helm, .is_paletted = true},
    {.name = "eyepatch", .draw_sprite = draw_eyepatch, .is_paletted = true},
    {.name = "wolf-pelt", .draw_sprite = draw_wolf_pelt, .is_paletted = true},
    {.name = "mail-coif", .draw_sprite = draw_mail_coif, .is_paletted = true},
    {.name = "braids", .draw_sprite = draw_braids, .is_paletted = true},
    {0},
};
