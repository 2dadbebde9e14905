// The other looks of a gate. Each fills a corridor 100 wide and 125 high, and is squashed into a square.
#include "actor.h"
#include "noise.h"
#include "script.h"
#include "stonework.h"

enum { RUBBLE_COURSES = 8, PEBBLES = 16, BRIARS = 26, BRIAR_KNOTS = 7, THORNS = 20, PETALS = 5 };
enum { VEIL_LETTERS = 14, VEIL_MOTES = 40 };

static const vec2s CORRIDOR = {{100, 125}};

static const Material FALLEN_STONE = {.colour = 0xa09884, .stain = 0x68645c, .grime = 0.9f};
static const Material EARTH = {.colour = 0x5c5044, .stain = 0x302a24, .grime = 1};
static const Material OLD_BRIAR = {.colour = 0x6c5c48, .stain = 0x3c3028, .grime = 0.7f};
static const Material GREEN_BRIAR = {.colour = 0x74884c, .stain = 0x4c4830, .grime = 0.7f, .gloss = 0.3f};
static const Material THORN = {.colour = 0xd8c498, .stain = 0x98503c, .grime = 0.5f, .gloss = 0.3f};
static const Material ROSE = {.colour = 0xc03440, .stain = 0x701c2c, .grime = 0.4f};

vec2s corridor_point(int pixel) {
    int row = pixel / LARGE_ACTOR_SIZE;
    vec2s share = glms_vec2_divs(xy(pixel % LARGE_ACTOR_SIZE + 0.5f, row + 0.5f), LARGE_ACTOR_SIZE);
    return glms_vec2_mul(xy(share.x - 0.5f, 1 - share.y), CORRIDOR);
}

Image *draw_in_corridor(const Sculpture *model) {
    return ink_draw(model, (Framing){.size = LARGE_ACTOR_SIZE,
                                     .centre = xy(0, CORRIDOR.y / 2),
                                     .span = CORRIDOR.y,
                                     .breadth = CORRIDOR.x});
}

static vec3s jitter_point(Sculpture *model, vec3s point, float reach) {
    for (int axis = 0; axis < 3; axis++)
        point.raw[axis] += sculpt_jitter(model, reach);
    return point;
}

static void fallen_block(Sculpture *model, vec3s at, float size) {
    const Material *stones[] = {&FALLEN_STONE, &MATERIAL_STONE, &FALLEN_STONE, &MATERIAL_MOSSY_STONE};
    const Material *stone = stones[g_rand_int_range(model->random, 0, G_N_ELEMENTS(stones))];
    vec3s tilt = jitter_point(model, xyz(12, -10, 0), 28);
    at = jitter_point(model, at, 0.3f * size);
    stonework_ashlar(
        model, stone,
        (Placement){.at = at, .pitch = tilt.x, .yaw = tilt.y, .roll = tilt.z, .scale = size / 11},
        jitter_point(model, xyz(11, 7, 7), 1.5f));
}

static void broken_beam(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &MONSTER_WOOD, 0);
    sculpt_lumps(model, (Lumps){.height = 0.6f, .frequency = 0.6f, .grain = xyz(0, 1, 0)});
    sculpt_plate(model, (Plate){.half_thickness = 4,
                                .outline = POLYGON(xy(-4.5f, 0), xy(4.5f, 0), xy(4.5f, 76), xy(2.6f, 70),
                                                   xy(1, 84), xy(-1, 72), xy(-2.6f, 78), xy(-4.5f, 66))});
    sculpt_part(model, &MONSTER_PLATE, 0);
    kit_box(model, xyz(0, 50, 0), xyz(5, 2.4f, 4.6f));
    irons_rivets(model, &MONSTER_BLADE, PATH({-2.5f, 50, 4.6f, 0.9f}, {2.5f, 50, 4.6f, 0.9f}), 2);
    sculpt_pop(model);
}

static Image *draw_rubble(void) {
    g_autoptr(Sculpture) model = sculpture_create(12);
    sculpt_part(model, &EARTH, 0);
    sculpt_lumps(model, (Lumps){.height = 3, .frequency = 0.35f});
    sculpt_plate(model,
                 (Plate){.z = -62,
                         .half_thickness = 4,
                         .outline = POLYGON(xy(-55, -5), xy(55, -5), xy(55, 92), xy(10, 102), xy(-55, 122))});
    for (int course = 0; course < RUBBLE_COURSES; course++) {
        float size = 12.5f - 0.7f * course;
        int count = (int)(CORRIDOR.x / (1.6f * size)) + 2;
        for (int i = 0; i < count; i++) {
            float x = 1.6f * size * (i - 0.5f * (course % 2)) - 48;
            float y = 8 + course * (16.5f - 0.3f * course - 0.03f * x);
            fallen_block(model, xyz(x, y, -7.0f * course), size + sculpt_jitter(model, 2));
        }
    }
    broken_beam(model, (Placement){.at = xyz(44, 18, 8), .roll = 34, .pitch = -12});
    broken_beam(model, (Placement){.at = xyz(-58, 112, -18), .roll = -128, .pitch = 14, .scale = 0.75f});
    for (int i = 0; i < PEBBLES; i++)
        fallen_block(model, xyz(6.4f * i - 48, 2.5f, 20), 3.6f + sculpt_jitter(model, 1.6f));
    sculpt_push(model, (Placement){.at = xyz(-24, 11, 26), .yaw = 15, .roll = 18, .scale = 0.75f});
    kit_skull(model, 6);
    sculpt_pop(model);
    return draw_in_corridor(model);
}

static void briar(Sculpture *model, const Material *bark, Knot root, vec3s tip) {
    Path stem = {.count = BRIAR_KNOTS};
    for (int i = 0; i < stem.count; i++) {
        float share = i / (stem.count - 1.0f);
        vec3s at = mix(knot_point(root), tip, share);
        at.x += (i % 2 ? 6 : -6) + sculpt_jitter(model, 7);
        at.y += sculpt_jitter(model, 7);
        at.z += sculpt_jitter(model, 4);
        stem.knots[i] = knot_at(at, root.radius * (1 - 0.6f * share));
    }
    sculpt_part(model, bark, 0.8f);
    sculpt_lumps(model,
                 (Lumps){.height = 0.4f, .frequency = 0.7f, .grain = glms_vec3_sub(tip, knot_point(root))});
    path_limb(model, stem);
    sculpt_join(model, &THORN, 0.5f);
    for (int i = 0; i < THORNS; i++) {
        float share = (i + 0.5f) / THORNS;
        Knot base = path_at(&stem, share);
        vec3s along = path_heading(&stem, share);
        vec3s out = glms_vec3_rotate(glms_vec3_crossn(along, xyz(0, 0, 1)), 2.4f * i, along);
        vec3s point = advance(advance(knot_point(base), out, 3 + 1.7f * base.radius), along, -1.5f);
        SCULPT_LIMB(model, knot_at(knot_point(base), 0.55f * base.radius + 0.3f), knot_at(point, 0.05f));
    }
}

static void rose(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    for (int whorl = 0; whorl < 3; whorl++) {
        float size = 3.2f - whorl;
        for (int i = 0; i < PETALS; i++) {
            vec2s at = polar(size, (i + 0.5f * whorl) / PETALS);
            sculpt_part(model, &ROSE, 0);
            sculpt_egg(model, xyz(at.x, at.y, 1.3f * whorl), xyz(0.85f * size, 0.85f * size, 1));
        }
    }
    sculpt_pop(model);
}

static Image *draw_thorns(void) {
    const vec2s roses[] = {xy(-27, 84), xy(22, 58), xy(-12, 30), xy(31, 101), xy(36, 19)};
    g_autoptr(Sculpture) model = sculpture_create(13);
    for (int i = 0; i < BRIARS; i++) {
        float x = 104 * fract(0.618f * i) - 52;
        float z = 1.7f * i;
        const Material *bark = i < BRIARS / 2 ? &OLD_BRIAR : &GREEN_BRIAR;
        if (i % 3 == 1)
            briar(model, bark, (Knot){copysignf(62, x), 4.6f * i, z, 2.6f},
                  xyz(copysignf(60, -x), 4.6f * i + (i % 2 ? 45 : -35), z));
        else
            briar(model, bark, (Knot){x, -8, z, 2.8f}, xyz(x + sculpt_jitter(model, 30), 134, z));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(roses); i++)
        rose(model,
             (Placement){
                 .at = xyz(roses[i].x, roses[i].y, 52), .yaw = -18, .pitch = -12, .scale = 1 - 0.07f * i});
    return draw_in_corridor(model);
}

// Pleats that hang from the top, sway as they fall, and shine along their creases.
static float pleats(vec2s at, int seed) {
    float fallen = 1 - at.y / CORRIDOR.y;
    float sway = (3 + 12 * fallen) * noise_solid(xyz(0.03f * at.x, 0.016f * at.y, seed), 1);
    float phase = (at.x + sway) / (13 + 3 * seed) + 0.8f * noise_solid(xyz(at.x, 0, 9 * seed), 0.07f);
    float across = fract(phase);
    return across * across * across * ramp(1, 0.96f, across);
}

// A ring of script between two lines, which seals the way.
static float seal(vec2s at) {
    vec2s from_centre = xy(at.x, at.y - 56);
    float radius = glms_vec2_norm(from_centre);
    float place = VEIL_LETTERS * (0.5f + atan2f(from_centre.x, from_centre.y) / (2 * GLM_PIf));
    Polygon letter = script_letter((int)place);
    float distance =
        2.4f * polygon_path_distance(&letter, xy(4.6f * (fract(place) - 0.5f), (radius - 22) / 3));
    distance = glm_min(distance, fabsf(fabsf(radius - 22) - 5.5f));
    return ramp(0.65f, 0.35f, distance) + 0.3f * ramp(3, 0, distance);
}

static float motes(vec2s at) {
    float light = 0;
    for (int i = 0; i < VEIL_MOTES; i++) {
        float height = noise_hash(i, 1);
        vec2s mote = glms_vec2_mul(xy(noise_hash(i, 0) - 0.5f, height * height), CORRIDOR);
        float distance = glms_vec2_distance(at, mote) / (0.5f + noise_hash(i, 2));
        light += ramp(0.7f, 0.3f, distance) + 0.25f * ramp(2.6f, 0, distance);
    }
    return light;
}

static Image *draw_veil(void) {
    Image *image = image_create(LARGE_ACTOR_SIZE, rgb(COLOUR_SOUL));
    for (int i = 0; i < image->width * image->height; i++) {
        vec2s at = corridor_point(i);
        float rays = noise_solid(xyz(0.5f * at.x, 0.015f * at.y, 4), 1);
        float foot = ramp(30 + 30 * rays, -6, at.y);
        float cloth = (0.42f * pleats(at, 0) + 0.26f * pleats(at, 2)) * (1 + 0.5f * rays);
        float light = saturate(0.1f + cloth + 0.5f * foot + 0.55f * seal(at) + 0.7f * motes(at));
        vec3s colour = mix(rgb(0x14606c), rgb(COLOUR_SOUL), ramp(0, 0.7f, light));
        image->pixels[i] = (Pixel){.colour = mix(colour, rgb(0xe8fff8), ramp(0.65f, 1, light)),
                                   .alpha = 0.4f + 0.6f * light};
    }
    return image;
}

const Picture BARRIER_PICTURES[] = {
    {.name = "rubble", .draw_sprite = draw_rubble, .is_paletted = true},
    {.name = "thorns", .draw_sprite = draw_thorns, .is_paletted = true},
    {.name = "veil", .draw_sprite = draw_veil, .is_paletted = true},
    {0},
};
