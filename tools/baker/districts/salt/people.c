// The dead of the mine who can still talk. The salt has whitened them, and grows on their shoulders.
#include "actors/figure.h"
#include "monsters/salt/trappings.h"
#include "portraits/clothes.h"
#include "portraits/hair.h"
#include "portraits/headgear.h"

enum { WENNAS_TALLIES = 9 };

static const Material UNLIT_GLASS = {.colour = 0x506070, .gloss = 1};

static void tallies(Sculpture *model) {
    Path cord = PATH({-10, 67, 9, 0.4f}, {-5, 52, 15, 0.4f}, {6, 52, 15, 0.4f}, {11, 67, 9, 0.4f});
    for (int i = 0; i < WENNAS_TALLIES; i++) {
        sculpt_part(model, &MONSTER_BRASS, 0);
        sculpt_egg(model, advance(knot_point(path_at(&cord, i / (WENNAS_TALLIES - 1.0f))), xyz(0, 0, 1), 2),
                   xyz(2.2f, 2.2f, 0.6f));
    }
}

static Image *draw_lampwife(void) {
    static const Stature stature = {.eye_height = 110, .waist_y = 69, .waist_width = 12};
    static const Face face = {.skin = 0xd8c8c8,
                              .hair = 0xe0dce0,
                              .age = 0.55f,
                              .skull = {.cheekbones = 0.7f, .flesh = -0.4f, .jaw = -0.3f},
                              .eyes = {.colour = 0x9890b8, .size = 0.4f, .lashes = 0.5f},
                              .lips = {.colour = 0x987890},
                              .expression = {.smile = 0.35f, .frown = -0.9f},
                              .turn = {.yaw = -14, .roll = 7}};
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    Sculpture *model = sitter->model;
    const Material *wool = sitter_cloth(sitter, 0x6c5890);
    hair_parted(sitter);
    headgear_kerchief(sitter, 0xc87878);
    figure_trunk(sitter, stature, wool);
    clothes_scarf(sitter, 0xd8d0c8, 1.6f);
    figure_body(sitter, stature);
    figure_gown(sitter, stature, (Gown){.material = wool, .trim = &SALT_WHITE, .hem_y = 2, .hem_width = 25});
    figure_belt(sitter, stature, &MONSTER_ROPE);
    tallies(model);
    figure_arm(sitter, stature, (Arm){wool, xyz(-24, 74, 4), xyz(-28, 76, 20), 0.6f});
    figure_fist(sitter, (Placement){.at = xyz(-29, 77, 24), .roll = -70});
    salt_lamp(model, &UNLIT_GLASS, (Placement){.at = xyz(-31, 76, 27), .scale = 0.9f});
    figure_arm(sitter, stature, (Arm){wool, xyz(22, 73, 4), xyz(30, 70, 18), 0.6f});
    figure_hand(sitter, (Placement){.at = xyz(30, 70, 18), .roll = -80, .yaw = -30});
    salt_spray(model, &SALT_WHITE, 6, (Placement){.at = xyz(13, 92, 0), .roll = -30, .scale = 0.5f});
    salt_crust(model, PATH({-24, 3, 6, 2}, {0, 3, 20, 2.4f}, {24, 3, 6, 2}), 14);
    return figure_draw(sitter);
}

static Image *draw_trapper(void) {
    static const Stature stature = {.eye_height = 88, .waist_y = 50, .waist_width = 9.5f, .scale = 0.85f};
    static const Face face = {.skin = 0xdcd0d0,
                              .hair = 0xb0a0a0,
                              .skull = {.length = -0.9f, .jaw = -0.8f, .chin = -0.5f, .ears = 1},
                              .nose = {.length = -0.9f, .hook = -0.9f},
                              .eyes = {.colour = 0x9890b8, .size = 1},
                              .lips = {.colour = 0x987890},
                              .expression = {.smile = 0.8f, .teeth = 0.4f, .frown = -0.5f},
                              .turn = {.yaw = -10, .pitch = -8, .roll = -6}};
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    Sculpture *model = sitter->model;
    const Material *coat = sitter_cloth(sitter, 0x587098);
    hair_fringe(sitter);
    headgear_wide_hat(sitter, 0x7c5c44, 0xc87878);
    figure_trunk(sitter, stature, coat);
    clothes_scarf(sitter, 0xc87878, 1.3f);
    figure_body(sitter, stature);
    for (int side = 0; sculpt_side(model, side); side++)
        figure_leg(sitter, (Leg){NULL, NULL, xyz(5, 42, 0), xyz(6, 23, 3), xyz(7, 5, 2), 5, 15});
    figure_gown(sitter, stature, (Gown){.material = coat, .hem_y = 24, .hem_width = 16, .tatter = 0.3f});
    figure_belt(sitter, stature, &MONSTER_ROPE);
    figure_arm(sitter, stature, (Arm){coat, xyz(-19, 52, 5), xyz(-24, 58, 17), 0.1f});
    figure_arm(sitter, stature, (Arm){coat, xyz(15, 50, 8), xyz(1, 50, 17), 0.1f});
    figure_fist(sitter, (Placement){.at = xyz(-25, 60, 20), .roll = 65});
    figure_fist(sitter, (Placement){.at = xyz(-2, 50, 20), .roll = 65});
    sculpt_part(model, &MONSTER_ROPE, 0);
    SCULPT_LIMB(model, {-42, 2, 22, 0.8f}, {-38, 44, 21, 0.8f}, {-25, 60, 20, 0.8f}, {-2, 50, 20, 0.8f},
                {10, 34, 19, 0.8f}, {12, 14, 18, 0.8f});
    salt_spray(model, &SALT_WHITE, 5, (Placement){.at = xyz(12, 69, 0), .roll = -45, .scale = 0.4f});
    return figure_draw(sitter);
}

static void ledger(Sitter *sitter) {
    Sculpture *model = sitter->model;
    sculpt_push(model, (Placement){.at = xyz(13, 78, 19), .roll = -10, .yaw = 15});
    sculpt_part(model, &MATERIAL_BONE, 0);
    kit_box(model, xyz(0.6f, 0.8f, -2), xyz(11, 15, 3));
    sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
    kit_box(model, xyz(0, 0, 1.4f), xyz(11, 15, 0.7f));
    armour_paint_eye(model, &MONSTER_BRASS, (Placement){.at = xyz(0, 3, 0), .scale = 0.6f});
    sculpt_pop(model);
}

static Image *draw_clerk(void) {
    static const Stature stature = {.eye_height = 122, .waist_y = 76, .waist_width = 9.5f};
    static const Face face = {
        .skin = 0xd0c8c4,
        .hair = 0xc8c4c8,
        .age = 0.7f,
        .skull = {.length = 0.9f, .breadth = -0.6f, .flesh = -1, .chin = -0.6f, .ears = 0.7f},
        .nose = {.length = 0.9f, .hook = 0.6f},
        .eyes = {.colour = 0x9890b8},
        .lips = {.colour = 0x887888, .fullness = -0.7f},
        .expression = {.smile = -0.6f, .frown = -1, .lids = 0.4f, .glance = 0.6f},
        .turn = {.yaw = -18, .pitch = 4}};
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    Sculpture *model = sitter->model;
    const Material *gown = sitter_cloth(sitter, 0x585864), *linen = sitter_cloth(sitter, 0xd8d0c8);
    hair_wisps(sitter);
    figure_trunk(sitter, stature, gown);
    clothes_collar(sitter, linen, linen, 5);
    figure_body(sitter, stature);
    figure_gown(sitter, stature, (Gown){.material = gown, .hem_y = 2, .hem_width = 18});
    figure_arm(sitter, stature, (Arm){gown, xyz(22, 76, 3), xyz(20, 64, 16), 0.1f});
    ledger(sitter);
    figure_fist(sitter, (Placement){.at = xyz(16, 63, 21), .roll = -90});
    figure_arm(sitter, stature, (Arm){gown, xyz(-21, 78, 5), xyz(-24, 90, 17), 0.1f});
    figure_fist(sitter, (Placement){.at = xyz(-24, 93, 20), .is_mirrored = true});
    sculpt_part(model, linen, 0);
    SCULPT_LIMB(model, {-22, 85, 20, 0.3f}, {-25, 99, 20, 0.6f}, {-30, 110, 20, 2.4f}, {-37, 118, 20, 0.2f});
    // He has stood at his post until the salt took his feet.
    for (int side = 0; sculpt_side(model, side); side++)
        salt_spray(model, &SALT_ROSE, 8,
                   (Placement){.at = xyz(11, 2, 13), .roll = -10, .scale = 0.9f + 0.4f * side});
    return figure_draw(sitter);
}

const Picture SALT_PEOPLE_PICTURES[] = {
    {.name = "lampwife", .draw_sprite = draw_lampwife, .is_paletted = true},
    {.name = "trapper", .draw_sprite = draw_trapper, .is_paletted = true},
    {.name = "salt-clerk", .draw_sprite = draw_clerk, .is_paletted = true},
    {0},
};
