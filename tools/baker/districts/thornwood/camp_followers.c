// Four of the rooted army who can still speak, each told from the ranks by his wood and his tools.
#include "actors/actor.h"
#include "monsters/thornwood/woodman.h"

enum { STRIPES = 3, HORSESHOES = 3 };

static const Material BEECH = {.colour = 0xc09868, .stain = 0x705038, .grime = 0.55f};
static const Material BOG_OAK = {.colour = 0x806c60, .stain = 0x40343c, .grime = 0.6f};
static const Material BIRCH = {.colour = 0xc8c4b4, .stain = 0x585450, .grime = 0.75f};
static const Material YEW = {.colour = 0xb06c48, .stain = 0x603828, .grime = 0.6f};
static const Material LINEN = {.colour = 0xd8d0b8, .stain = 0x887858, .grime = 0.5f};
static const Material HIDE = {.colour = 0xa06c38, .stain = 0x583820, .grime = 0.6f};
static const Material COPPER = {.colour = 0xc87040, .stain = 0x487868, .grime = 0.45f, .gloss = 0.6f};
static const Material BLUE_COAT = {.colour = 0x486090, .stain = 0x303850, .grime = 0.6f};

static Sculpture *standing(const Woodman *man, float straddle) {
    Sculpture *model = monster_create(11);
    for (int side = -1; side <= 1; side += 2)
        woodman_leg(model, man, side, xyz(0.85f * straddle * side, 0.56f * man->trunk.at.y, 6),
                    xy(straddle * side, 0));
    woodman_trunk(model, man);
    return model;
}

static Image *draw_to_scale(const Sculpture *model) {
    return ink_draw(model, monster_framing_to_scale(model, LARGE_ACTOR_SIZE, 200));
}

// `girth` is how far the belly stands out.
static void apron(Sculpture *model, const Woodman *man, const Material *material, float girth) {
    sculpt_push(model, man->trunk);
    cloth_drape(model,
                (Drape){.material = material,
                        .folds = 4,
                        .tatter = 0.12f,
                        .rows = {PATH({-9, 44, 12, 0.2f}, {0, 43, 15, 0.2f}, {9, 44, 12, 0.2f}),
                                 PATH({-17, 18, girth - 8, 0.4f}, {0, 18, girth + 2, 0.4f},
                                      {17, 18, girth - 8, 0.4f}),
                                 PATH({-20, -6, girth - 5, 1}, {0, -6, girth + 2, 1}, {20, -6, girth - 5, 1}),
                                 PATH({-20, -40, 22, 1.6f}, {0, -40, 26, 1.6f}, {20, -40, 22, 1.6f})}});
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, material, 0);
        SCULPT_LIMB(model, {8, 43, 13, 1.2f}, {9, 52, 5, 1.2f}, {6, 54, -3, 1.2f});
    }
    sculpt_pop(model);
}

static void cooks_hat(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(0, 6, -1), .pitch = -10, .roll = -9});
    sculpt_part(model, &LINEN, 0);
    sculpt_lathe(model,
                 (Lathe){.rounding = 0.5f, .outline = POLYGON(xy(0, 0), xy(7.6f, 0), xy(7.6f, 8), xy(0, 8))});
    for (int i = -2; i <= 2; i++) {
        sculpt_part(model, &LINEN, 0);
        sculpt_egg(model, xyz(3.8f * i, 12.5f - 0.4f * i * i, 3 - 0.9f * i * i), xyz(4.4f, 5.4f, 6));
    }
    sculpt_pop(model);
}

static void ladle(Sculpture *model, Placement grip) {
    sculpt_push(model, grip);
    sculpt_part(model, &COPPER, 1);
    SCULPT_LIMB(model, {0, -22, 0, 1.6f}, {0, 40, 0, 1.6f});
    sculpt_egg(model, xyz(0, 50, 0), xyz(12, 12, 7));
    sculpt_cut(model, &COPPER, 0.5f);
    sculpt_egg(model, xyz(0, 50, 6), xyz(10.5f, 10.5f, 9));
    sculpt_pop(model);
}

static void stockpot(Sculpture *model, vec3s hand) {
    sculpt_push(model, (Placement){.at = xyz(hand.x, hand.y - 44, hand.z), .pitch = 12});
    sculpt_part(model, &MATERIAL_IRON, 0);
    kit_ring(model, xy(0, 24), xy(15, 19), 1.6f);
    sculpt_part(model, &COPPER, 0);
    sculpt_lathe(model, (Lathe){.rounding = 1,
                                .outline = POLYGON(xy(0, 0), xy(12, 0), xy(18, 10), xy(15, 21), xy(17, 24),
                                                   xy(0, 24))});
    wood_toadstool(model, (Placement){.at = xyz(5, 23, 4), .roll = -14, .scale = 1.3f});
    wood_toadstool(model, (Placement){.at = xyz(-7, 23, 6), .roll = 18, .scale = 0.9f});
    sculpt_pop(model);
}

static Image *draw_cook(void) {
    static const Woodman man = {.carving = {&BEECH, &MONSTER_EMBER, .gape = 0.9f, .nose = 1.5f},
                                .coat = &WOODMAN_FADED_COAT,
                                .metal = &WOODMAN_RUST,
                                .trunk = {.at = {{0, 66, 0}}, .pitch = -4}};
    g_autoptr(Sculpture) model = standing(&man, 15);
    wood_part(model, &BEECH, 2, xyz(0, 1, 0));
    sculpt_egg(model, xyz(0, 80, 1), xyz(26, 24, 20));
    apron(model, &man, &LINEN, 30);
    woodman_begin_head(model, &man, -12, -4);
    cooks_hat(model);
    sculpt_pop(model);
    Placement grip = {.at = xyz(-44, 108, 20), .roll = 10, .is_mirrored = true};
    ladle(model, grip);
    woodman_arm(model, &man, xyz(-36, 90, 4), grip);
    stockpot(model, xyz(44, 72, 12));
    woodman_arm(model, &man, xyz(36, 92, 0), (Placement){.at = xyz(44, 72, 12), .roll = 80});
    return draw_to_scale(model);
}

static void horseshoe(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MONSTER_BLADE, 0);
    SCULPT_LIMB(model, {-3.4f, 6, 0, 1.2f}, {-5, 0, 0, 1.3f}, {-3, -4.4f, 0, 1.4f}, {0, -5.4f, 0, 1.4f},
                {3, -4.4f, 0, 1.4f}, {5, 0, 0, 1.3f}, {3.4f, 6, 0, 1.2f});
    sculpt_pop(model);
}

static void hammer(Sculpture *model, Placement grip) {
    sculpt_push(model, grip);
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {0, -9, 0, 2}, {0, 30, 0, 1.8f});
    sculpt_part(model, &MONSTER_PLATE, 0);
    kit_box(model, xyz(0, 28, 0), xyz(12, 5.5f, 5.5f));
    sculpt_pop(model);
}

static Image *draw_farrier(void) {
    static const Woodman man = {.carving = {.wood = &BOG_OAK, .eyes = &MONSTER_EMBER},
                                .coat = &WOODMAN_FADED_COAT,
                                .metal = &WOODMAN_RUST,
                                .trunk = {.at = {{0, 76, 0}}, .roll = -4}};
    g_autoptr(Sculpture) model = standing(&man, 22);
    for (int side = 0; sculpt_side(model, side); side++) {
        wood_part(model, &BOG_OAK, 2, xyz(1, 0, 0));
        sculpt_egg(model, xyz(20, 121, 0), xyz(12, 10, 10));
    }
    apron(model, &man, &HIDE, 17);
    for (int i = 0; i < HORSESHOES; i++)
        horseshoe(model, (Placement){.at = xyz(13.0f * (i - 1), 72, 24), .roll = 180 + 12.0f * (i - 1)});
    woodman_begin_head(model, &man, -14, 0);
    wood_foliage(model, &LEAVES_RED, (Knot){0, 10, -2, 5}, 0.6f);
    wood_foliage(model, &LEAVES_RED, (Knot){0, -14, 6, 3.4f}, 0.5f);
    sculpt_pop(model);
    Placement grip = {.at = xyz(-46, 144, 10), .roll = -22, .is_mirrored = true};
    hammer(model, grip);
    woodman_arm(model, &man, xyz(-45, 116, 2), grip);
    horseshoe(model, (Placement){.at = xyz(43, 120, 24), .scale = 2});
    woodman_arm(model, &man, xyz(38, 96, 0), (Placement){.at = xyz(42, 104, 24)});
    return draw_to_scale(model);
}

static void tunic(Sculpture *model, const Woodman *man) {
    sculpt_push(model, man->trunk);
    sculpt_part(model, man->coat, 3);
    sculpt_egg(model, xyz(0, 34, 1), xyz(19, 19, 14.5f));
    sculpt_egg(model, xyz(0, 19, 1), xyz(14, 12, 13));
    sculpt_pop(model);
}

// His boots and buttons face one way, and his head the other.
static Image *draw_corporal(void) {
    static const Woodman man = {.carving = {&BIRCH, &MONSTER_EMBER, .gape = 0.9f, .nose = 3},
                                .leaves = &LEAVES_GOLD,
                                .coat = &MATERIAL_RED_CLOTH,
                                .metal = &MONSTER_BRASS,
                                .trunk = {.at = {{0, 78, 0}}, .pitch = -8}};
    g_autoptr(Sculpture) model = monster_create(12);
    sculpt_push(model, (Placement){.yaw = 62});
    woodman_leg(model, &man, -1, xyz(-10, 50, 24), xy(-10, 30));
    woodman_leg(model, &man, 1, xyz(10, 44, -8), xy(11, -30));
    woodman_trunk(model, &man);
    tunic(model, &man);
    for (int i = 0; i < STRIPES; i++) {
        float y = 118 - 6.0f * i;
        sculpt_part(model, &LINEN, 0);
        SCULPT_LIMB(model, {-25, y, -11, 1.2f}, {-28, y - 5, -3, 1.2f}, {-25, y, 4, 1.2f});
    }
    woodman_arm(model, &man, xyz(-23, 98, 0), (Placement){.at = xyz(-22, 92, 28), .is_mirrored = true});
    woodman_arm(model, &man, xyz(24, 118, 22), (Placement){.at = xyz(16, 144, 30)});
    woodman_begin_head(model, &man, -112, -4);
    woodman_kettle_hat(model, &man);
    wood_twig(model, &BIRCH, man.leaves, PATH({0, 13, -3, 1}, {1, 18, -5, 0.7f}, {4, 22, -8, 0.3f}));
    sculpt_pop(model);
    sculpt_pop(model);
    return draw_to_scale(model);
}

static void felling_axe(Sculpture *model, Placement grip) {
    sculpt_push(model, grip);
    sculpt_part(model, &MONSTER_WOOD, 0);
    SCULPT_LIMB(model, {0, -16, 0, 2.2f}, {0, 82, 0, 2});
    sculpt_part(model, &MONSTER_BLADE, 0);
    sculpt_plate(model, (Plate){.half_thickness = 2.4f,
                                .bevel = 5,
                                .outline = POLYGON(xy(-7, 66), xy(6, 66), xy(24, 54), xy(29, 71), xy(25, 88),
                                                   xy(6, 77), xy(-7, 77))});
    sculpt_pop(model);
}

static Image *draw_sapper(void) {
    static const Woodman man = {.carving = {.wood = &YEW, .eyes = &MONSTER_EMBER},
                                .coat = &BLUE_COAT,
                                .metal = &WOODMAN_RUST,
                                .trunk.at = {{0, 76, 0}}};
    g_autoptr(Sculpture) model = standing(&man, 12);
    tunic(model, &man);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &LINEN, 0);
        SCULPT_LIMB(model, {12, 123, 9, 2}, {0, 106, 15, 2}, {-10, 89, 10, 2});
    }
    woodman_begin_head(model, &man, -10, 0);
    woodman_shako(model, &man);
    sculpt_part(model, &WOOD_MOSS, 1);
    sculpt_lumps(model, (Lumps){.height = 0.6f, .frequency = 1, .grain = xyz(0, 1, 0)});
    SCULPT_LIMB(model, {0, -11, 6, 5.4f}, {0, -19, 9, 1.6f});
    sculpt_pop(model);
    Placement grip = {.at = xyz(-27, 100, 24), .roll = 12, .pitch = -18, .is_mirrored = true};
    felling_axe(model, grip);
    woodman_arm(model, &man, xyz(-29, 96, 0), grip);
    woodman_arm(model, &man, xyz(27, 96, -2), (Placement){.at = xyz(26, 72, 6)});
    return draw_to_scale(model);
}

const Picture THORNWOOD_FOLLOWER_PICTURES[] = {
    {.name = "rooted-cook", .draw_sprite = draw_cook, .is_paletted = true},
    {.name = "rooted-farrier", .draw_sprite = draw_farrier, .is_paletted = true},
    {.name = "rooted-corporal", .draw_sprite = draw_corporal, .is_paletted = true},
    {.name = "rooted-sapper", .draw_sprite = draw_sapper, .is_paletted = true},
    {0},
};
