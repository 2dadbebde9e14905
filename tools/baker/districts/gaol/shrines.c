// Ethra of the Door: her statue in the Gaol's hall, and the door at which her rite is done.
#include "actors/figure.h"
#include "portraits/clothes.h"
#include "portraits/hair.h"
#include "portraits/hoods.h"
#include "stonework.h"

enum { JAMB_STONES = 4, PLANKS = 5, IVY_LEAVES = 22, STATUE_KEYS = 3, STATUE_COLOUR = 0xb0b4a8 };

static const float DOOR_HEIGHT = 136, DOOR_REACH = 33;

static const Material BLUE_PAINT = {.colour = 0x447888, .stain = 0x5c4c38, .grime = 0.8f};
static const Material SHADED_STONE = {.colour = 0x606868, .stain = 0x3c4434, .grime = 0.8f};
static const Material IVY = {.colour = 0x587c40, .stain = 0x34482c, .grime = 0.4f, .gloss = 0.3f};
static const Material DAYLIGHT = {.colour = COLOUR_SOUL, .glow = 0.7f};

static void doorway(Sculpture *model) {
    float half_stone = DOOR_HEIGHT / JAMB_STONES / 2;
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < JAMB_STONES; i++) {
            float reach = (i + side) % 2 ? 9 : 12;
            stonework_ashlar(model, i ? &MATERIAL_STONE : &MATERIAL_MOSSY_STONE,
                             (Placement){.at = xyz(DOOR_REACH + reach, (2 * i + 1) * half_stone, 0)},
                             xyz(reach, half_stone - 0.4f, 11));
        }
    }
    stonework_ashlar(model, &MATERIAL_STONE, (Placement){.at = xyz(0, DOOR_HEIGHT + 10, 0), .roll = 1.5f},
                     xyz(62, 10, 14));
    sculpt_cut(model, &MATERIAL_CARVING, 0);
    stonework_inscribe(model, xyz(0, DOOR_HEIGHT + 10, 14), 9, 31);
    sculpt_part(model, &MATERIAL_MOSSY_STONE, 0);
    sculpt_lumps(model, (Lumps){.height = 0.8f, .frequency = 0.15f});
    sculpt_plate(model, (Plate){.half_thickness = 9,
                                .outline = POLYGON(xy(-52, 156), xy(0, 184), xy(24, 171), xy(27, 163),
                                                   xy(38, 164), xy(50, 157))});
    sculpt_cut(model, &DAYLIGHT, 0);
    sculpt_egg(model, xyz(0, 171, 9), xyz(3.6f, 3.6f, 3));
    SCULPT_LIMB(model, {0, 170, 9, 1.2f}, {0, 162, 9, 2.4f});
    stonework_ashlar(model, &MATERIAL_MOSSY_STONE, (Placement){.at = xyz(0, -6, 12)}, xyz(64, 6, 30));
}

// It is hinged on the left, at the origin.
static void leaf(Sculpture *model, const Material *wood, const Material *iron) {
    float width = 2 * DOOR_REACH / PLANKS;
    for (int i = 0; i < PLANKS; i++) {
        sculpt_part(model, wood, 0);
        sculpt_lumps(model, (Lumps){.height = 0.5f, .frequency = 0.5f, .grain = xyz(0, 1, 0)});
        kit_box(model, xyz((i + 0.5f) * width, DOOR_HEIGHT / 2, 0),
                xyz(width / 2 - 0.3f, DOOR_HEIGHT / 2, 2));
    }
    for (int hinge = 0; hinge < 2; hinge++) {
        float y = 24 + 90.0f * hinge;
        sculpt_part(model, iron, 0.5f);
        SCULPT_LIMB(model, {0, y, 2.5f, 2.6f}, {48, y, 2.5f, 1.2f});
        for (int way = -1; way <= 1; way += 2)
            SCULPT_LIMB(model, {24, y, 2.5f, 1.4f}, {36, y + 6 * way, 2.5f, 1.3f},
                        {35, y + 13 * way, 2.5f, 1.1f}, {28, y + 10 * way, 2.5f, 0.8f});
    }
}

static void ivy(Sculpture *model, Path stem) {
    sculpt_part(model, &MONSTER_WOOD, 0);
    path_limb(model, stem);
    for (int i = 0; i < IVY_LEAVES; i++) {
        vec3s at = knot_point(path_at(&stem, i / (IVY_LEAVES - 1.0f)));
        at.x += sculpt_jitter(model, 7);
        at.z += 2 + i % 3;
        sculpt_push(model, (Placement){.at = at, .pitch = -20, .roll = sculpt_jitter(model, 60)});
        sculpt_part(model, &IVY, 0);
        sculpt_plate(model, (Plate){.half_thickness = 0.8f,
                                    .bevel = 3,
                                    .outline = POLYGON(xy(0, 3), xy(5, 4), xy(5, -1), xy(2.5f, -2), xy(0, -7),
                                                       xy(-2.5f, -2), xy(-5, -1), xy(-5, 4))});
        sculpt_pop(model);
    }
}

static Image *draw_ethras_door(void) {
    g_autoptr(Sculpture) model = monster_create(6);
    doorway(model);
    sculpt_part(model, &DAYLIGHT, 0);
    kit_box(model, xyz(DOOR_REACH - 4, DOOR_HEIGHT / 2, -6), xyz(5, DOOR_HEIGHT / 2, 1));
    sculpt_push(model, (Placement){.at = xyz(-DOOR_REACH, 0, 2), .yaw = -22});
    leaf(model, &BLUE_PAINT, &MATERIAL_IRON);
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_egg(model, xyz(DOOR_REACH, 88, 2), xyz(6, 6, 4));
    sculpt_part(model, &MONSTER_BRASS, 0);
    sculpt_push(model, (Placement){.at = xyz(DOOR_REACH, 76, 5)});
    kit_ring(model, xy(0, 0), xy(10, 11), 3.4f);
    sculpt_pop(model);
    sculpt_pop(model);
    ivy(model, PATH({-56, 0, 13, 1.4f}, {-44, 40, 13, 1.2f}, {-52, 90, 13, 1}, {-42, 135, 16, 1},
                    {-24, 166, 12, 0.6f}));
    stonework_boulder(model, xyz(54, 5, 26), 10);
    return monster_draw(model, LARGE_ACTOR_SIZE);
}

// She has her back to the door, and an arm across each post.
static void barring_body(Sitter *sitter, Stature stature, const Material *stone) {
    Sculpture *model = sitter->model;
    figure_gown(sitter, stature, (Gown){.material = stone, .hem_y = 0, .hem_width = 28, .tatter = 0.03f});
    figure_belt(sitter, stature, stone);
    for (int i = 0; i < STATUE_KEYS; i++)
        irons_key(model, &MONSTER_BRASS,
                  (Placement){.at = xyz(3 + 3.0f * i, 67, 16 + i), .roll = 16.0f * i - 12, .pitch = -14});
    for (int side = -1; side <= 1; side += 2) {
        vec3s wrist = xyz(41.0f * side, 102 + 5.0f * side, 0);
        figure_arm(sitter, stature, (Arm){stone, xyz(28.0f * side, 88, -1), wrist, 0.4f});
        figure_hand(sitter, (Placement){.at = wrist, .roll = -35.0f * side, .is_mirrored = side < 0});
        cloth_drape(model, (Drape){.material = stone,
                                   .folds = 4,
                                   .tatter = 0.12f,
                                   .rows = {PATH({12.0f * side, 94, -3, 0.5f}, {35.0f * side, 94, -2, 0.5f}),
                                            PATH({14.0f * side, 66, -3, 1.5f}, {35.0f * side, 68, -2, 1.5f}),
                                            PATH({18.0f * side, 24, -3, 2}, {37.0f * side, 44, -2, 2})}});
    }
}

static Image *draw_ethra(void) {
    static const Stature stature = {.eye_height = 116, .waist_y = 70, .waist_width = 13};
    static const Face face = {
        .skin = STATUE_COLOUR,
        .hair = 0x8c948c,
        .age = 0.8f,
        .skull = {.cheekbones = 0.9f, .chin = 0.6f, .flesh = -0.2f},
        .nose = {.length = 0.4f, .hook = 0.4f},
        .eyes = {.colour = COLOUR_SOUL, .size = 0.6f},
        .lips = {.colour = 0x7c847c},
        .expression = {.frown = -0.6f, .lids = 0.5f, .smile = 0.2f},
        .turn = {.yaw = -12, .pitch = -4, .roll = 5},
    };
    g_autoptr(Sitter) sitter = figure_create(&face, stature);
    Sculpture *model = sitter->model;
    const Material *stone =
        sitter_material(sitter, (Material){.colour = STATUE_COLOUR, .stain = 0x647048, .grime = 0.7f});
    hair_parted(sitter);
    hoods_cloth(sitter, (Hood){.colour = 0x9ca498, .hem = STATUE_COLOUR, .flare = 0.6f});
    figure_trunk(sitter, stature, stone);
    clothes_scarf(sitter, 0x9ca498, 1.5f);
    figure_body(sitter, stature);
    barring_body(sitter, stature, stone);
    sculpt_push(model, (Placement){.at = xyz(0, 0, -16)});
    doorway(model);
    sculpt_push(model, (Placement){.at = xyz(-DOOR_REACH, 0, 0)});
    leaf(model, &SHADED_STONE, &SHADED_STONE);
    return monster_draw(model, BOSS_SIZE);
}

const Picture ETHRA_STATUE_PICTURES[] = {
    {.name = "ethra", .draw_sprite = draw_ethra, .is_paletted = true},
    {0},
};

const Picture ETHRA_DOOR_PICTURES[] = {
    {.name = "ethras-door", .draw_sprite = draw_ethras_door, .is_paletted = true},
    {0},
};
