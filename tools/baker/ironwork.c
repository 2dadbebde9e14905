// Props from the smith: the key, the padlock, the lever and the spikes.
#include "ink.h"
#include "kit.h"
#include "picture.h"

enum { LINKS_PER_SIDE = 6, SPIKES_ACROSS = 4 };

static const Material MATERIAL_BRASS = {.colour = 0xcca050, .stain = 0x74602e, .grime = 0.7f, .gloss = 0.9f};
static const Material MATERIAL_STEEL = {.colour = 0x7c8590, .stain = 0x5c3c28, .grime = 0.8f, .gloss = 0.9f};
static const Material MATERIAL_GARNET = {.colour = 0xc03034, .gloss = 1};
static const Material MATERIAL_OLD_BLOOD = {
    .colour = 0x5c201e, .stain = 0x42201a, .grime = 0.6f, .gloss = 0.5f};

static void key_bow(Sculpture *model) {
    for (int lobe = -1; lobe <= 1; lobe++) {
        vec2s centre = polar(4.5f, 0.25f + 0.27f * lobe);
        sculpt_part(model, &MATERIAL_BRASS, 0);
        kit_ring(model, xy(centre.x, centre.y + 10.5f), xy(3, 3), 1.8f);
        vec2s bud = polar(8.6f, 0.25f + 0.27f * lobe);
        sculpt_ball(model, xyz(bud.x, bud.y + 10.5f, 0), 1.1f);
    }
    sculpt_part(model, &MATERIAL_BRASS, 0);
    sculpt_egg(model, xyz(0, 10.5f, 0.3f), xyz(2.7f, 2.7f, 1.4f));
    sculpt_part(model, &MATERIAL_GARNET, 0);
    sculpt_ball(model, xyz(0, 10.5f, 1.2f), 1.6f);
}

static Image *draw_key(void) {
    const float collars[] = {5.2f, 3.4f, -7};
    g_autoptr(Sculpture) model = sculpture_create(0);
    sculpt_push(model, (Placement){.roll = 42, .yaw = 14});
    key_bow(model);
    sculpt_part(model, &MATERIAL_BRASS, 0.5f);
    SCULPT_LIMB(model, {0, 9, 0, 1.3f}, {0, -18, 0, 1.15f});
    sculpt_ball(model, xyz(0, -18.4f, 0), 1.55f);
    for (size_t i = 0; i < G_N_ELEMENTS(collars); i++) {
        sculpt_part(model, &MATERIAL_BRASS, 0);
        sculpt_egg(model, xyz(0, collars[i], 0), xyz(i ? 2 : 2.6f, 0.9f, 2));
    }
    sculpt_part(model, &MATERIAL_BRASS, 0);
    kit_box(model, xyz(-3.9f, -12.8f, 0), xyz(3.4f, 3.4f, 0.6f));
    sculpt_cut(model, &MATERIAL_BRASS, 0.5f);
    kit_box(model, xyz(-6.5f, -12.8f, 0), xyz(2.6f, 0.7f, 2));
    kit_box(model, xyz(-4, -12.8f, 0), xyz(0.6f, 1.8f, 2));
    sculpt_pop(model);
    return ink_draw(model, (Framing){.size = 256, .centre = xy(-0.6f, -0.25f), .span = 33.6f});
}

// Every other link is seen nearly edge on.
static void chain(Sculpture *model) {
    for (int side = 0; sculpt_side(model, side); side++) {
        vec2s joint = xy(2.6f, 7.2f);
        for (int i = 0; i < LINKS_PER_SIDE; i++) {
            float degrees = 6 + 4.5f * i;
            vec2s half = polar(2.25f, degrees / 360);
            joint = glms_vec2_add(joint, half);
            sculpt_push(
                model,
                (Placement){.at = xyz(joint.x, joint.y, 0), .roll = degrees, .pitch = i % 2 ? -12 : 68});
            sculpt_part(model, &MATERIAL_STEEL, 0);
            kit_ring(model, xy(0, 0), xy(2.85f, 1.65f), 1.3f);
            sculpt_pop(model);
            joint = glms_vec2_add(joint, half);
        }
    }
}

static Polygon shield_outline(float scale) {
    Polygon outline = POLYGON(xy(-8, 6), xy(-6, 7.5f), xy(6, 7.5f), xy(8, 6), xy(8.4f, -1), xy(7, -4.8f),
                              xy(4, -7.5f), xy(0, -9), xy(-4, -7.5f), xy(-7, -4.8f), xy(-8.4f, -1));
    for (int i = 0; i < outline.count; i++)
        outline.corners[i] = glms_vec2_scale(outline.corners[i], scale);
    return outline;
}

static void padlock_case(Sculpture *model) {
    sculpt_part(model, &MATERIAL_IRON, 0.6f);
    sculpt_plate(model, (Plate){.half_thickness = 2, .outline = shield_outline(1)});
    sculpt_egg(model, xyz(0, 0, 1.5f), xyz(7.2f, 7, 1.8f));
    Polygon rim = shield_outline(0.96f);
    sculpt_part(model, &MATERIAL_BRASS, 0);
    for (int i = 0; i < rim.count; i++) {
        vec2s from = rim.corners[i];
        vec2s to = rim.corners[(i + 1) % rim.count];
        SCULPT_LIMB(model, {from.x, from.y, 2, 0.75f}, {to.x, to.y, 2, 0.75f});
    }
    sculpt_part(model, &MATERIAL_STEEL, 0);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_ball(model, xyz(5.3f, 4.6f, 2.4f), 0.8f);
        sculpt_ball(model, xyz(5, -3.2f, 2.4f), 0.8f);
    }
    sculpt_part(model, &MATERIAL_BRASS, 0);
    sculpt_egg(model, xyz(0, -0.3f, 3), xyz(3.3f, 4.6f, 1.3f));
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(0, 1, 4), xyz(1.35f, 1.35f, 3));
    sculpt_plate(
        model,
        (Plate){.z = 4, .half_thickness = 3, .outline = POLYGON(xy(0, 2), xy(1.1f, -3), xy(-1.1f, -3))});
}

static Image *draw_padlock(void) {
    g_autoptr(Sculpture) model = sculpture_create(0);
    chain(model);
    sculpt_part(model, &MATERIAL_STEEL, 0);
    SCULPT_LIMB(model, {-4.6f, 1, 0, 1.15f}, {-4.6f, 7, 0, 1.15f}, {-3.1f, 10.6f, 0, 1.15f},
                {0, 11.8f, 0, 1.15f}, {3.1f, 10.6f, 0, 1.15f}, {4.6f, 7, 0, 1.15f}, {4.6f, 1, 0, 1.15f});
    sculpt_push(model, (Placement){.at = xyz(0, -4, 0)});
    padlock_case(model);
    sculpt_pop(model);
    return ink_draw(model, (Framing){.size = 512, .span = 54});
}

static Image *draw_lever_wheel(void) {
    enum { TEETH = 14, SPOKES = 6 };
    g_autoptr(Sculpture) model = sculpture_create(0);
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_egg(model, xyz(0, 0, -2), xyz(9.5f, 9.5f, 1));
    sculpt_part(model, &MATERIAL_STEEL, 0.4f);
    kit_ring(model, xy(0, 0), xy(9, 9), 2.4f);
    for (int tooth = 0; tooth < TEETH; tooth++) {
        sculpt_push(model, (Placement){.roll = 360.0f * tooth / TEETH});
        kit_box(model, xyz(0, 10.8f, 0), xyz(1, 1.3f, 0.8f));
        sculpt_pop(model);
    }
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        vec2s end = polar(8.8f, (float)spoke / SPOKES);
        sculpt_part(model, &MATERIAL_STEEL, 0);
        SCULPT_LIMB(model, {0, 0, 0, 1.3f}, {end.x, end.y, 0, 0.8f});
        sculpt_part(model, &MATERIAL_BRASS, 0);
        sculpt_ball(model, xyz(end.x, end.y, 1.2f), 0.85f);
    }
    return ink_draw(model, (Framing){.size = 256, .span = 26});
}

static Image *draw_lever_handle(void) {
    g_autoptr(Sculpture) model = sculpture_create(0);
    sculpt_part(model, &MATERIAL_BRASS, 0.5f);
    SCULPT_LIMB(model, {0, -5, 0, 1.3f}, {0, 0, 0, 1.9f}, {0, 17, 0, 1.1f});
    sculpt_egg(model, xyz(0, 0, 0.5f), xyz(3.6f, 3.6f, 2));
    sculpt_part(model, &MATERIAL_STEEL, 0);
    sculpt_ball(model, xyz(0, 0, 2.2f), 1.5f);
    for (int turn = 0; turn < 6; turn++) {
        sculpt_part(model, &MATERIAL_RED_CLOTH, 0);
        sculpt_egg(model, xyz(0, 15.5f + 1.4f * turn, 0), xyz(2, 1.1f, 2));
    }
    sculpt_part(model, &MATERIAL_BRASS, 0);
    sculpt_ball(model, xyz(0, 25, 0), 2.5f);
    return ink_draw(model, (Framing){.size = 512, .span = 58});
}

static void spike(Sculpture *model, float x, float z) {
    float height = 52 + sculpt_jitter(model, 7) - 0.15f * z;
    float lean = 0.06f * x + sculpt_jitter(model, 2);
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_egg(model, xyz(x, 3, z), xyz(4.3f, 2, 4.3f));
    sculpt_part(model, &MATERIAL_STEEL, 0);
    SCULPT_LIMB(model, {x, 3, z, 2.7f}, {x + 0.5f * lean, 0.55f * height, z, 1.9f},
                {x + lean, height, z, 0.1f});
    if (sculpt_jitter(model, 1) > 0.1f) {
        sculpt_paint(model, &MATERIAL_OLD_BLOOD, 3);
        sculpt_ball(model, xyz(x + lean, height - 8, z), 9);
    }
}

static Image *draw_spikes(void) {
    g_autoptr(Sculpture) model = sculpture_create(3);
    sculpt_push(model, (Placement){.pitch = 12});
    sculpt_part(model, &MATERIAL_IRON, 0);
    sculpt_lumps(model, (Lumps){.height = 0.5f, .frequency = 0.2f});
    kit_box(model, xyz(0, 1, 0), xyz(32, 1.5f, 24));
    for (int row = -1; row <= 1; row++)
        for (int i = 0; i < SPIKES_ACROSS; i++)
            spike(model, 14.5f * (i - (SPIKES_ACROSS - 1) / 2.0f) + 4.8f * (row ? (row < 0 ? -1 : 0) : 1),
                  17 * row);
    sculpt_pop(model);
    return ink_draw(model, (Framing){.size = 256, .centre = xy(0, 27.6f), .span = 68});
}

const Picture IRONWORK_PICTURES[] = {
    {.name = "key", .draw_sprite = draw_key},
    {.name = "padlock", .draw_sprite = draw_padlock},
    {.name = "lever-wheel", .draw_sprite = draw_lever_wheel},
    {.name = "lever-handle", .draw_sprite = draw_lever_handle},
    {.name = "spikes", .draw_sprite = draw_spikes},
    {0},
};
