// A prisoner's ghost, which swoops with its arms spread and its manacles swinging.
// The ghost fades toward its tail and has an aura; the irons are drawn again alone, to keep them solid.
#include "gaol.h"
#include "grid.h"
#include "monster.h"
#include "palette.h"

enum { AURAS_ACROSS = 60 };

static const Material GHOST = {.colour = 0x98d4f0, .stain = 0x5090b8, .grime = 0.45f};
static const Material SHROUD = {.colour = 0x589cc0, .stain = 0x306084, .grime = 0.55f};
static const Material HAIR = {.colour = 0x6098c0, .stain = 0x386088, .grime = 0.6f};
static const Material HEART = {.colour = COLOUR_SOUL, .glow = 0.7f};

static const Placement TRUNK = {.at = {{10, 88, 0}}, .pitch = 14, .yaw = -10, .roll = 14};
static const Placement HEAD = {.at = {{-8, 155, 33}}, .pitch = -8, .yaw = -14, .roll = -6, .scale = 1.55f};

typedef struct {
    float shoulder_x;
    vec3s elbow, wrist;
} Arm;

static const Arm ARMS[] = {{-19, {{-46, 124, 14}}, {{-62, 144, 30}}}, {19, {{48, 142, 10}}, {{57, 167, 26}}}};

static void irons(Sculpture *model) {
    for (size_t i = 0; i < G_N_ELEMENTS(ARMS); i++)
        irons_shackle(model, ARMS[i].elbow, mix(ARMS[i].elbow, ARMS[i].wrist, 0.82f), 5);
    irons_chain(model, &MONSTER_BLADE,
                PATH({-61, 136, 30, 2.4f}, {-62, 108, 32, 2.4f}, {-52, 80, 32, 2.4f}, {-54, 52, 30, 2.4f}));
    irons_chain(model, &MONSTER_BLADE,
                PATH({60, 160, 26, 2.4f}, {67, 138, 26, 2.4f}, {64, 112, 24, 2.4f}, {74, 88, 22, 2.4f}));
}

static void shroud(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &SHROUD,
                               .folds = 9,
                               .tatter = 0.5f,
                               .holes = 6,
                               .is_closed = true,
                               .rows = {cloth_row(xyz(6, 106, 3), xy(12, 9), 0.5f),
                                        cloth_row(xyz(15, 82, 0), xy(18, 13), 1.5f),
                                        cloth_row(xyz(22, 54, -4), xy(22, 14), 2.5f),
                                        cloth_row(xyz(8, 26, -8), xy(22, 12), 2.5f),
                                        PATH({-38, 16, -8, 2}, {-26, 2, 0, 2}, {0, -4, -8, 2})}});
    sculpt_part(model, &GHOST, 0);
    path_limb(model, cloth_row(xyz(7, 103, 3), xy(13.5f, 10.5f), 1.3f));
}

static void arm(Sculpture *model, const Arm *pose) {
    vec3s shoulder = placement_point(TRUNK, xyz(pose->shoulder_x, 50, 0));
    vec3s neck = placement_point(TRUNK, xyz(0.4f * pose->shoulder_x, 55, -3));
    vec3s fall = xyz(14 + 0.2f * pose->shoulder_x, -62, -14);
    sculpt_part(model, &GHOST, 1.5f);
    SCULPT_LIMB(model, knot_at(shoulder, 4.6f), knot_at(mix(shoulder, pose->elbow, 0.6f), 2.6f),
                knot_at(pose->elbow, 3));
    SCULPT_LIMB(model, knot_at(pose->elbow, 3.2f), knot_at(mix(pose->elbow, pose->wrist, 0.3f), 3),
                knot_at(pose->wrist, 1.8f));
    Placement hand = placement_along(pose->wrist, mix(pose->elbow, pose->wrist, 2));
    hand.is_mirrored = pose->shoulder_x < 0;
    hand.scale = 1.45f;
    float outward = copysignf(1, pose->shoulder_x);
    hand.roll -= 25 * outward;
    hand.yaw = 48 * outward;
    hand.pitch = 0;
    hand_open(model, (Hand){.material = &GHOST, .finger_radius = 0.85f, .nails = &GHOST, .curl = 30}, hand);
    Path top = PATH(knot_at(neck, 0.5f), knot_at(advance(shoulder, xyz(0, 1, 1), 4), 0.8f),
                    knot_at(advance(pose->elbow, xyz(0, 1, -1), 2), 0.8f));
    Path middle = top;
    Path hem = top;
    for (int i = 0; i < top.count; i++) {
        middle.knots[i] = knot_at(glms_vec3_add(knot_point(top.knots[i]), xyz(-2, -28, -10)), 1.6f);
        hem.knots[i] = knot_at(glms_vec3_add(knot_point(top.knots[i]), fall), 2.4f);
    }
    cloth_drape(
        model,
        (Drape){.material = &SHROUD, .folds = 4, .tatter = 0.6f, .holes = 3, .rows = {top, middle, hem}});
}

static void face(Sculpture *model) {
    sculpt_part(model, &GHOST, 1.6f);
    sculpt_egg(model, xyz(0, 3, -1), xyz(6.8f, 7.6f, 8.6f));
    sculpt_egg(model, xyz(0, -7, 3), xyz(4.2f, 9, 4.6f));
    SCULPT_LIMB(model, {0, 1, 7.4f, 0.6f}, {0, -2.4f, 8.6f, 0.8f});
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {3, -2.8f, 6, 1}, {5.4f, -2, 4.4f, 1.3f}, {6, -1, 0, 0.7f});
    sculpt_cut(model, &MATERIAL_DARK, 0.6f);
    sculpt_egg(model, xyz(0, -9.2f, 6), xyz(2.7f, 5, 3.6f));
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {2.5f, -0.7f, 7, 1.9f}, {3.8f, 0.1f, 6.2f, 2.2f});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_join(model, &GHOST, 0.6f);
        SCULPT_LIMB(model, {0.6f, 1, 7.6f, 0.8f}, {3, 2.4f, 7, 0.8f}, {5.8f, 3, 4.4f, 0.7f});
    }
    for (int side = 0; sculpt_side(model, side); side++)
        beast_teeth(model, PATH({0.5f, -4.8f, 7.2f, 0.42f}, {1.6f, -5.4f, 6.7f, 0.4f}), 2, -4);
    sculpt_part(model, &HEART, 0);
    for (int side = 0; sculpt_side(model, side); side++)
        sculpt_ball(model, xyz(3.1f, -0.3f, 5.6f), 0.55f);
}

// It streams up and back, as if under water.
static void hair(Sculpture *model) {
    cloth_drape(model, (Drape){.material = &HAIR,
                               .folds = 9,
                               .tatter = 0.8f,
                               .rows = {PATH({-6.5f, -1, 1, 0.1f}, {-4.6f, 7.5f, 3, 0.1f}, {0, 9, 4, 0.1f},
                                             {4.6f, 7.5f, 3, 0.1f}, {6.5f, -2, 1, 0.1f}),
                                        PATH({-9.5f, 2, -3, 0.4f}, {-6, 12, -2, 0.4f}, {2, 14, -2, 0.4f},
                                             {9, 9, -2, 0.4f}, {11, -4, -3, 0.4f}),
                                        PATH({-4, 11, -8, 0.6f}, {4, 14, -7, 0.6f}, {12, 12, -7, 0.6f},
                                             {17, 6, -7, 0.6f}, {17, -2, -8, 0.6f}),
                                        PATH({1, 19, -10, 0.8f}, {9, 20, -10, 0.8f}, {17, 18, -10, 0.8f},
                                             {22, 12, -10, 0.8f}, {22, 4, -10, 0.8f}),
                                        PATH({10, 20, -12, 0.8f}, {17, 21, -12, 0.8f}, {24, 18, -12, 0.8f},
                                             {29, 12, -12, 0.8f}, {29, 4, -12, 0.8f})}});
}

static void nape(Sculpture *model) {
    cloth_drape(model,
                (Drape){.material = &HAIR,
                        .folds = 6,
                        .tatter = 0.5f,
                        .rows = {PATH({-4, 9, -3, 0.1f}, {0, 11, -3, 0.1f}, {4, 9, -3, 0.1f}),
                                 PATH({-7, 3, -5, 0.3f}, {0, 6, -11, 0.3f}, {7, 3, -5, 0.3f}),
                                 PATH({-5, -5, -9, 0.5f}, {2, -3, -14, 0.5f}, {8, -4, -9, 0.5f}),
                                 PATH({-1, -13, -20, 0.7f}, {6, -12, -25, 0.7f}, {12, -10, -20, 0.7f})}});
}

static void ghost(Sculpture *model) {
    shroud(model);
    sculpt_push(model, TRUNK);
    skeleton_trunk(model, &GHOST);
    sculpt_part(model, &HEART, 0);
    sculpt_egg(model, xyz(0, 35, 3), xyz(6, 7, 4));
    sculpt_pop(model);
    for (size_t i = 0; i < G_N_ELEMENTS(ARMS); i++)
        arm(model, &ARMS[i]);
    sculpt_push(model, HEAD);
    face(model);
    hair(model);
    nape(model);
    sculpt_pop(model);
}

static void haunt(Image *picture, const Image *solid) {
    int size = picture->width;
    g_autofree Grid *presence = grid_create(size, (Wrap){0});
    for (int i = 0; i < size * size; i++) {
        int row = i / size;
        picture->pixels[i].alpha *=
            glm_lerp(0.3f + 0.7f * ramp(size, 0.4f * size, row), 1, solid->pixels[i].alpha);
        presence->values[i] = picture->pixels[i].alpha * (1 - solid->pixels[i].alpha);
    }
    g_autofree Grid *aura = grid_blur(presence, size / AURAS_ACROSS, size / AURAS_ACROSS);
    for (int i = 0; i < size * size; i++) {
        Pixel *pixel = &picture->pixels[i];
        pixel->colour = mix(pixel->colour, rgb(COLOUR_SOUL), 0.1f * presence->values[i]);
        if (aura->values[i] > 0.01f)
            *pixel =
                pixel_over(*pixel, (Pixel){.colour = rgb(COLOUR_SOUL), .alpha = 0.32f * aura->values[i]});
    }
}

const Monster CELL_WRAITH = {
    .sculpt = ghost, .seed = 9, .heading = -12, .stoop = 22, .sculpt_core = irons, .blend_core = haunt};
