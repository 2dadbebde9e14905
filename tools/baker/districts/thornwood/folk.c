// Those in the Thornwood who do not fight: the hedge-wife, the drummer, and the soldiers who sleep.
#include "actors/figure.h"
#include "monsters/thornwood/woodman.h"
#include "portraits/clothes.h"
#include "portraits/hair.h"
#include "portraits/marks.h"
#include "wayside.h"

enum { BUTTONS = 4, SLOES = 9 };

static const Material SLOE = {.colour = 0x485898, .stain = 0x282850, .grime = 0.3f, .gloss = 0.6f};
static const Material STRAW = {.colour = 0xc8a458, .stain = 0x806030, .grime = 0.6f};

static void straw_hat(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 7.5f, -1), .pitch = -24, .roll = 8});
    sculpt_part(model, &STRAW, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.5f,
                         .outline = POLYGON(xy(0, 8), xy(6, 6.5f), xy(8.5f, 1), xy(19, -1), xy(0, 0))});
    for (int side = 0; sculpt_side(model, side); side++)
        wood_twig(model, &WOOD_BARK, NULL, PATH({4, 4, 0, 1.2f}, {9, 11, 0, 0.9f}, {11, 20, 0, 0.2f}));
    for (int i = 0; i < SLOES; i++) {
        vec2s place = polar(9, 0.05f + 0.05f * i);
        sculpt_part(model, &SLOE, 0);
        sculpt_ball(model, xyz(place.x, 2.4f, place.y), 1.4f);
    }
    sculpt_pop(model);
}

static void billhook(Sculpture *model, vec3s grip) {
    sculpt_push(model, (Placement){.at = grip, .roll = 4});
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {0, -grip.y + 2, 0, 1.3f}, {0, 36, 0, 1.3f});
    sculpt_part(model, &MONSTER_BLADE, 0);
    sculpt_plate(model, (Plate){.half_thickness = 1,
                                .bevel = 2,
                                .outline = POLYGON(xy(-2, 34), xy(2, 34), xy(3, 54), xy(-2, 62), xy(-14, 59),
                                                   xy(-6, 55), xy(-4.5f, 48))});
    sculpt_pop(model);
}

static void goody_body(Sitter *sitter, Stature stature, const Material *wool) {
    Sculpture *model = sitter->model;
    wood_roots(model, &WOOD_BARK, (Knot){0, 10, 4, 7}, 34);
    figure_gown(sitter, stature, (Gown){.material = wool, .hem_y = 8, .hem_width = 27, .tatter = 0.12f});
    for (int row = 0; row < 4; row++)
        for (int i = 0; i <= 4; i++) {
            float x = (4.6f + 0.6f * row) * (i - 2);
            wood_leaf(model, &LEAVES_GREEN,
                      (Placement){.at = xyz(x, 57 - 8.5f * row, 17 + 1.6f * row - 0.01f * x * x),
                                  .roll = 180 + x,
                                  .pitch = 20,
                                  .scale = 1.2f});
        }
    figure_belt(sitter, stature, &MONSTER_ROPE);
    figure_arm(sitter, stature, (Arm){wool, xyz(-24, 64, 5), xyz(-32, 70, 16), 0.7f});
    figure_fist(sitter, (Placement){.at = xyz(-35, 71, 19)});
    billhook(model, xyz(-35, 71, 19));
    figure_arm(sitter, stature, (Arm){wool, xyz(29, 66, 0), xyz(21, 57, 8), 0.7f});
    figure_fist(sitter, (Placement){.at = xyz(17.5f, 56, 11), .roll = 25});
}

static Image *draw_goody(void) {
    static const Stature stature = {.eye_height = 99, .waist_y = 57, .waist_width = 17};
    static const Face face = {
        .skin = 0xb08458,
        .hair = 0xb8c4a0,
        .age = 1,
        .skull = {.breadth = 0.6f, .length = -0.6f, .chin = 1, .cheekbones = 1, .flesh = 0.5f},
        .nose = {.length = 0.8f, .hook = 0.6f},
        .eyes = {.colour = 0x384078, .size = 0.4f, .lashes = 0.3f},
        .lips = {.fullness = -0.6f},
        .expression = {.smile = 0.5f, .smirk = 0.6f, .raised_brow = 0.7f},
        .turn = {.yaw = -14, .pitch = -8, .roll = 4},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *wool = sitter_cloth(sitter, 0x4c5890);
    hair_curtains(sitter, -12);
    straw_hat(sitter->model);
    figure_trunk(sitter, stature, wool);
    clothes_scarf(sitter, 0xd8d0b8, 1.7f);
    figure_body(sitter, stature);
    goody_body(sitter, stature, wool);
    return figure_draw(sitter);
}

static void wick_body(Sitter *sitter, Stature stature, const Material *coat) {
    Sculpture *model = sitter->model;
    wood_roots(model, &WOOD_BARK, (Knot){0, 12, 0, 10}, 32);
    wood_bough(model, &WOOD_BARK, PATH({0, 10, 0, 11}, {1, 32, 0, 10}, {0, 52, 0, 12.5f}));
    wood_twig(model, &WOOD_BARK, &LEAVES_GREEN, PATH({-8, 30, 2, 2}, {-18, 35, 4, 1.4f}, {-25, 45, 4, 0.4f}));
    figure_belt(sitter, stature, &MATERIAL_BONE);
    irons_rivets(model, &MONSTER_BRASS, PATH({0, 74, 9, 1}, {0, 68, 9.6f, 1}, {0, 62, 9, 1}), BUTTONS);
    wayside_drum(model, (Placement){.at = xyz(14, 44, 16), .roll = 18, .pitch = 14});
    figure_arm(sitter, stature, (Arm){coat, xyz(22, 60, 2), xyz(21, 59, 13), 0.15f});
    figure_fist(sitter, (Placement){.at = xyz(18, 59, 17), .roll = 60});
    figure_arm(sitter, stature, (Arm){coat, xyz(-24, 70, 4), xyz(-28, 84, 9), 0.15f});
    figure_hand(sitter, (Placement){.at = xyz(-28, 84, 9), .roll = 14, .is_mirrored = true});
}

static Image *draw_wick(void) {
    static const Stature stature = {.eye_height = 95, .waist_y = 56, .waist_width = 11};
    static const Face face = {
        .skin = 0xe4b490,
        .hair = 0x704028,
        .skull = {.ruggedness = -0.6f, .length = -1, .jaw = -0.4f, .ears = 1.4f, .flesh = 0.2f},
        .nose = {.length = -0.8f, .hook = -1},
        .eyes = {.colour = 0x608040, .size = 1.1f},
        .expression = {.smile = 1, .teeth = 0.7f, .frown = -0.3f},
        .turn = {.yaw = -10, .pitch = -8, .roll = -6},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    const Material *coat = sitter_cloth(sitter, 0xa83030);
    marks_freckles(sitter);
    hair_fringe(sitter);
    sculpt_push(sitter->model, (Placement){.at = xyz(0, 0.6f, 0), .roll = -6, .scale = 1.16f});
    woodman_shako(sitter->model,
                  &(Woodman){.carving.wood = &WOOD_BARK, .leaves = &LEAVES_GREEN, .coat = coat});
    sculpt_pop(sitter->model);
    figure_trunk(sitter, stature, coat);
    clothes_scarf(sitter, 0xd8d0b8, 1);
    figure_body(sitter, stature);
    wick_body(sitter, stature, coat);
    return figure_draw(sitter);
}

static const Woodman SLEEPER = {.carving.wood = &WOOD_GREY,
                                .coat = &WOODMAN_FADED_COAT,
                                .metal = &WOODMAN_RUST,
                                .trunk.at = {{0, 78, 0}}};

// He was stopped in the middle of a step.
static Sculpture *sleeper(void) {
    Sculpture *model = monster_create(9);
    woodman_leg(model, &SLEEPER, -1, xyz(-10, 46, 14), xy(-10, 14));
    woodman_leg(model, &SLEEPER, 1, xyz(10, 43, -2), xy(11, -14));
    woodman_trunk(model, &SLEEPER);
    woodman_breastplate(model, &SLEEPER);
    woodman_arm(model, &SLEEPER, xyz(27, 98, -4), (Placement){.at = xyz(24, 73, 6)});
    wood_coil(model, (Knot){-10, 10, 14, 6}, (Knot){-10, 56, 12, 7}, 1);
    woodman_begin_head(model, &SLEEPER, -12, 0);
    return model;
}

static Image *draw_sleeper(const Sculpture *model) {
    return ink_draw(model, monster_framing_to_scale(model, LARGE_ACTOR_SIZE, 200));
}

static Image *draw_rooted_soldier(void) {
    g_autoptr(Sculpture) model = sleeper();
    woodman_kettle_hat(model, &SLEEPER);
    sculpt_pop(model);
    woodman_pike(model, &SLEEPER, xyz(-34, 2, 20), xyz(-36, 160, 20));
    woodman_arm(model, &SLEEPER, xyz(-27, 99, 0), (Placement){.at = xyz(-35, 104, 20), .is_mirrored = true});
    return draw_sleeper(model);
}

static Image *draw_rooted_bugler(void) {
    g_autoptr(Sculpture) model = sleeper();
    woodman_shako(model, &SLEEPER);
    sculpt_pop(model);
    Placement horn = {.at = xyz(-3, 136, 20), .yaw = -70, .pitch = -10, .scale = 1.15f};
    woodman_horn(model, horn);
    woodman_arm(model, &SLEEPER, xyz(-30, 100, 6),
                (Placement){.at = placement_point(horn, xyz(0, -15, 27)), .is_mirrored = true});
    return draw_sleeper(model);
}

const Picture THORNWOOD_FOLK_PICTURES[] = {
    {.name = "hedge-wife", .draw_sprite = draw_goody, .is_paletted = true},
    {.name = "rooted-drummer", .draw_sprite = draw_wick, .is_paletted = true},
    {.name = "rooted-soldier", .draw_sprite = draw_rooted_soldier, .is_paletted = true},
    {.name = "rooted-bugler", .draw_sprite = draw_rooted_bugler, .is_paletted = true},
    {0},
};
