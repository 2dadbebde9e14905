// Two old women of Cad Anam: one keeps the school, and one the Cloister.
#include "actors/figure.h"
#include "portraits/clothes.h"
#include "portraits/hair.h"
#include "portraits/hoods.h"
#include "portraits/materials.h"
#include "portraits/trinkets.h"
#include "stonework.h"

enum { SLATE_LINES = 3, GIRDLE_KEYS = 5 };

static void shawl(Sculpture *model, const Material *wool, const Material *hem, float neck_y) {
    cloth_drape(model, (Drape){.material = wool,
                               .trim = hem,
                               .folds = 7,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(0, neck_y, -1), xy(7, 6), 0.2f),
                                        cloth_row(xyz(0, neck_y - 6, -1), xy(20, 13), 0.5f),
                                        cloth_row(xyz(0, neck_y - 22, -1), xy(25, 17), 1)}});
}

static void slate(Sculpture *model, Placement placement) {
    static const Material face = {.colour = 0x48545c, .stain = 0x78848c, .grime = 0.4f};
    sculpt_push(model, placement);
    sculpt_part(model, &WEAR_WOOD, 0);
    kit_box(model, xyz(0, 0, 0), xyz(16, 20, 1));
    sculpt_part(model, &face, 0);
    kit_box(model, xyz(0, 0, 0.6f), xyz(13.5f, 17.5f, 0.8f));
    sculpt_paint(model, &WEAR_IVORY, 0);
    sculpt_push(model, (Placement){.scale = 0.6f});
    for (int line = 0; line < SLATE_LINES; line++)
        stonework_inscribe(model, xyz(0, 20 - 13.0f * line, 2.3f), 3 + line % 2, 7 * line);
    sculpt_pop(model);
    sculpt_pop(model);
}

static Image *draw_schoolmistress(void) {
    static const Stature stature = {.eye_height = 119, .waist_y = 76, .waist_width = 9.5f};
    static const Face face = {
        .skin = 0x9c6c4c,
        .hair = 0xd0d0d4,
        .age = 0.95f,
        .skull = {.length = 0.6f, .jaw = -0.4f, .chin = 0.6f, .cheekbones = 1, .flesh = -0.7f},
        .nose = {.length = 0.5f, .hook = 0.3f},
        .eyes = {.colour = 0x584028, .size = 0.4f, .lashes = 0.5f},
        .brows = {.arch = 1},
        .lips = {.fullness = -0.4f, .width = -0.4f},
        .expression = {.smile = -0.2f, .raised_brow = 1, .lids = 0.4f},
        .turn = {.yaw = -16, .pitch = -10, .roll = 3},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    Sculpture *model = sitter->model;
    const Material *plum = sitter_cloth(sitter, 0x784468), *lace = sitter_cloth(sitter, 0xdcd4c4);
    hair_topknot(sitter);
    figure_trunk(sitter, stature, plum);
    clothes_collar(sitter, lace, lace, 3);
    figure_body(sitter, stature);
    figure_gown(sitter, stature, (Gown){.material = plum, .trim = lace, .hem_y = 1, .hem_width = 25});
    figure_belt(sitter, stature, &WEAR_BLACK_LEATHER);
    figure_arm(sitter, stature, (Arm){plum, xyz(-25, 84, 4), xyz(-33, 99, 13), 0.15f});
    figure_fist(sitter, (Placement){.at = xyz(-35, 102, 16), .roll = 20});
    sculpt_part(model, &WEAR_WOOD, 0);
    SCULPT_LIMB(model, {-33, 95, 16, 0.9f}, {-48, 138, 16, 0.5f});
    figure_arm(sitter, stature, (Arm){plum, xyz(27, 82, 0), xyz(31, 64, 13), 0.15f});
    slate(model, (Placement){.at = xyz(19, 74, 15), .roll = -12, .yaw = -12});
    figure_fist(sitter, (Placement){.at = xyz(30, 60, 17), .roll = -12});
    return figure_draw(sitter);
}

static void oil_can(Sculpture *model, vec3s grip) {
    sculpt_push(model, (Placement){.at = grip, .roll = 14});
    sculpt_part(model, &MONSTER_BRASS, 0.5f);
    sculpt_lathe(model, (Lathe){.rounding = 0.4f,
                                .outline = POLYGON(xy(0, -3), xy(2.5f, -4), xy(7.5f, -16), xy(0, -16))});
    SCULPT_LIMB(model, {-4, -13, 0, 1.4f}, {-13, -5, 0, 0.9f}, {-21, 0, 0, 0.5f});
    sculpt_pop(model);
}

static Image *draw_portress(void) {
    static const Stature stature = {.eye_height = 101, .waist_y = 58, .waist_width = 17};
    static const Face face = {
        .skin = 0xe0b498,
        .hair = 0xe0e0dc,
        .age = 1.1f,
        .skull = {.flesh = 1, .breadth = 0.6f, .length = -0.5f, .chin = 0.4f},
        .nose = {.width = 0.6f, .hook = -0.5f},
        .expression = {.smile = 0.9f},
        .turn = {.yaw = -14, .pitch = -12, .roll = -9},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    Sculpture *model = sitter->model;
    const Material *habit = sitter_cloth(sitter, 0x8c8474), *blue = sitter_cloth(sitter, 0x447890);
    trinkets_blindfold(sitter, 0xe4dcc8);
    hair_parted(sitter);
    hoods_cloth(sitter, (Hood){.colour = 0x447890, .hem = 0xe4dcc8, .flare = 0.5f});
    figure_trunk(sitter, stature, habit);
    figure_body(sitter, stature);
    figure_gown(sitter, stature, (Gown){.material = habit, .trim = blue, .hem_y = 1, .hem_width = 26});
    figure_belt(sitter, stature, &MONSTER_ROPE);
    for (int i = 0; i < GIRDLE_KEYS; i++)
        irons_key(model, i % 2 ? &MONSTER_PLATE : &MONSTER_BRASS,
                  (Placement){
                      .at = xyz(5.5f * i - 11, 56, 17), .roll = 7.0f * i - 14, .pitch = -16, .scale = 0.9f});
    figure_arm(sitter, stature, (Arm){habit, xyz(-24, 64, 4), xyz(-29, 62, 18), 0.3f});
    figure_fist(sitter, (Placement){.at = xyz(-31, 61, 21), .roll = -70});
    oil_can(model, xyz(-32, 60, 22));
    figure_arm(sitter, stature, (Arm){habit, xyz(25, 64, 4), xyz(34, 74, 16), 0.3f});
    figure_hand(sitter, (Placement){.at = xyz(34, 74, 16), .roll = -30, .pitch = 10});
    shawl(model, blue, sitter_cloth(sitter, 0xe4dcc8), 89);
    return figure_draw(sitter);
}

const Picture ELDER_PICTURES[] = {
    {.name = "schoolmistress", .draw_sprite = draw_schoolmistress, .is_paletted = true},
    {.name = "portress", .draw_sprite = draw_portress, .is_paletted = true},
    {0},
};
