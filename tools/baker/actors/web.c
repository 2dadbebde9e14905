// A web that spans a corridor, and runs out through every edge of its picture.
#include "actor.h"

enum { SPOKES = 15, TURNS = 11, SPIDER_LEGS = 4, COCOON_TURNS = 7 };

static const Material SILK = {.colour = 0xf0f0e8, .stain = 0xb0b4b0, .grime = 0.2f};
static const Material CHITIN = {.colour = 0x585060, .stain = 0x302830, .grime = 0.4f, .gloss = 0.8f};

static const vec2s HUB = {{-5, 58}};

static Knot on_spoke(float turns, float out, float radius) {
    vec2s at = glms_vec2_add(HUB, polar(out, turns));
    return knot_at(xyz(at.x, at.y, 0), radius);
}

static void threads(Sculpture *model) {
    float spokes[SPOKES + 1];
    sculpt_part(model, &SILK, 0.5f);
    for (int i = 0; i < SPOKES; i++) {
        spokes[i] = (i + sculpt_jitter(model, 0.25f)) / SPOKES;
        SCULPT_LIMB(model, on_spoke(spokes[i], 0, 0.45f), on_spoke(spokes[i], 85, 0.75f));
    }
    spokes[SPOKES] = spokes[0] + 1;
    for (int turn = 0; turn < TURNS; turn++) {
        for (int i = 0; i < SPOKES; i++) {
            float out = 5 + turn * (4 + 0.25f * turn) + sculpt_jitter(model, 0.08f * turn);
            Knot from = on_spoke(spokes[i], out, 0.38f);
            Knot middle = on_spoke((spokes[i] + spokes[i + 1]) / 2, 0.92f * out, 0.3f);
            middle.y -= 0.015f * out;
            bool is_torn = turn > 2 && sculpt_jitter(model, 1) > 0.8f;
            if (is_torn)
                SCULPT_LIMB(model, from, {from.x + 1.5f, from.y - 4, 1, 0.35f},
                            {from.x + 1, from.y - 9, 1, 0.15f});
            else
                SCULPT_LIMB(model, from, middle, on_spoke(spokes[i + 1], out, 0.38f));
        }
    }
}

static void cocoon(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(-28, 30, 5), .roll = -12});
    sculpt_part(model, &SILK, 0);
    SCULPT_LIMB(model, {0, 26, -4, 0.4f}, {0, 12, 0, 1}, {0, 4, 0, 4.6f}, {0, -5, 0, 4.2f},
                {0, -13, 0, 0.5f});
    for (int i = 0; i < COCOON_TURNS; i++) {
        float y = 2.3f * i - 7.5f;
        float girth = 5 * dome(y / 11);
        float slant = sculpt_jitter(model, 1.8f);
        sculpt_part(model, &SILK, 0);
        SCULPT_LIMB(model, {-girth, y - slant, 0, 0.6f}, {0, y - 1, girth, 0.7f},
                    {girth, y + slant, 0, 0.6f});
    }
    sculpt_pop(model);
}

static void spider(Sculpture *model) {
    sculpt_push(model, (Placement){.at = xyz(21, 72, 5), .roll = -24});
    sculpt_part(model, &CHITIN, 0);
    sculpt_egg(model, xyz(0, 6, 0), xyz(4.6f, 5.8f, 4));
    sculpt_paint(model, &MATERIAL_RED_CLOTH, 0);
    SCULPT_LIMB(model, {0, 9, 3.5f, 1.8f}, {0, 6.4f, 4, 0.5f}, {0, 4, 3.8f, 1.6f});
    sculpt_part(model, &CHITIN, 0);
    sculpt_ball(model, xyz(0, -1.5f, 1), 2.9f);
    for (int side = 0; sculpt_side(model, side); side++) {
        for (int i = 0; i < SPIDER_LEGS; i++) {
            vec2s knee = polar(9, 0.09f * i - 0.13f);
            vec2s foot = polar(15, 0.125f * i - 0.2f);
            SCULPT_LIMB(model, {1, -1, 0, 0.9f}, {knee.x, knee.y, 3, 0.8f});
            SCULPT_LIMB(model, {knee.x, knee.y, 3, 0.8f}, {foot.x, foot.y, -3, 0.25f});
        }
    }
    sculpt_pop(model);
}

static Image *draw_web(void) {
    g_autoptr(Sculpture) model = sculpture_create(8);
    threads(model);
    cocoon(model);
    spider(model);
    return ink_draw(model, (Framing){.size = ACTOR_SIZE, .centre = xy(0, 50), .span = 100});
}

const Picture WEB_PICTURES[] = {
    {.name = "web", .draw_sprite = draw_web, .is_paletted = true},
    {0},
};
