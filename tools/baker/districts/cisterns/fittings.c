// What the party works, or is stopped by: the two walls of water, the rope rail and the tide wheel.
#include "actors/actor.h"
#include "monsters/cisterns/wrack.h"
#include "noise.h"
#include "wheel.h"

enum { BUBBLES = 34, ROPE_TWISTS = 26 };

typedef struct {
    int deep, shallow, bright;
    float foam; // 0 to 1
    vec2s fish;
} Water;

// The water repeats from one corridor's width to the next, so that a row of gates is one wall.
static float water_noise(vec2s at, Fractal fractal) {
    return noise_fractal(glms_vec2_divs(at, 100), fractal);
}

static float bubbles(vec2s at) {
    float light = 0;
    for (int i = 0; i < BUBBLES; i++) {
        float radius = 0.5f + 1.5f * powf(noise_hash(i, 3), 3);
        float x = 22 * (i % 4 - 1.5f) + 9 * noise_hash(i, 1);
        float from_middle = length(at.x - x, at.y - 120 * noise_hash(i, 2));
        light = glm_max(light, ramp(0.4f, 0.1f, fabsf(from_middle - radius)));
    }
    return light;
}

static float fish(vec2s at) {
    float body = ramp(1.05f, 0.95f, length(at.x / 7.5f, at.y / 2.8f));
    float tail = at.x > 6 && at.x < 11.5f ? ramp(0.2f, -0.2f, fabsf(at.y) - 0.65f * (at.x - 6)) : 0;
    return glm_max(body, tail) * ramp(0.5f, 0.8f, length(at.x + 4.6f, at.y - 0.6f));
}

static Pixel water_pixel(const Water *water, vec2s at) {
    float swell = water_noise(at, (Fractal){.across = 4, .up = 2, .octaves = 3, .seed = 2});
    vec2s bent = xy(at.x + 7 * swell, at.y + 9 * swell);
    float caustic =
        ramp(0.07f, 0, fabsf(water_noise(bent, (Fractal){.across = 4, .up = 5, .octaves = 2, .seed = 6})));
    float falls =
        water_noise(xy(at.x + swell, at.y), (Fractal){.across = 32, .up = 2, .octaves = 3, .seed = 9});
    float froth = water_noise(at, (Fractal){.across = 16, .up = 16, .octaves = 3, .seed = 12});
    float hem = ramp(1.5f, 0, at.y - 5 - 6 * water->foam - 9 * froth);
    float light =
        glm_max(glm_lerp(0.6f * caustic, ramp(-0.1f, 0.35f, falls), water->foam), 0.8f * bubbles(at));
    light = glm_max(light, hem * (0.8f + 0.5f * froth));
    vec3s colour =
        mix(rgb(water->deep), rgb(water->shallow), saturate(at.y / 130 + 0.6f * swell + 0.3f * falls));
    colour = mix(mix(colour, rgb(water->bright), saturate(light)), rgb(0x10282c),
                 0.8f * fish(glms_vec2_sub(at, water->fish)));
    return (Pixel){.colour = colour, .alpha = saturate(0.72f + 0.25f * light)};
}

static Image *draw_water(Water water) {
    Image *image = image_create(LARGE_ACTOR_SIZE, rgb(water.deep));
    for (int i = 0; i < image->width * image->height; i++)
        image->pixels[i] = water_pixel(&water, corridor_point(i));
    return image;
}

static Image *draw_green_water(void) {
    return draw_water((Water){.deep = 0x186830, .shallow = 0x58c048, .bright = 0xd8f898, .fish = xy(18, 34)});
}

static Image *draw_white_water(void) {
    return draw_water((Water){
        .deep = 0x4880c0, .shallow = 0xa0c8f0, .bright = 0xffffff, .foam = 0.75f, .fish = xy(-14, 56)});
}

static void rope(Sculpture *model, float height, float sag) {
    for (int i = 0; i < ROPE_TWISTS; i++) {
        float along = 2 * (i + 0.5f) / ROPE_TWISTS - 1;
        float y = height - sag * (1 - along * along);
        sculpt_part(model, &MONSTER_ROPE, 0);
        SCULPT_LIMB(model, {46 * along - 1.8f, y - 0.4f, 0, 1.05f},
                    {46 * along + 1.8f, y + 0.4f, 0.6f, 1.05f});
    }
}

static Image *draw_rope_rail(void) {
    g_autoptr(Sculpture) model = sculpture_create(1);
    rope(model, 29, 8);
    rope(model, 16, 6);
    wrack_weed(model, PATH({10, 21, 1, 0.7f}, {24, 23, 1, 0.7f}), 3, 11);
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &WRACK_TIMBER, 0);
        SCULPT_LIMB(model, {47, -3, 1, 2.8f}, {47, 31, 1, 2.4f});
        sculpt_part(model, &WRACK_BRONZE, 0);
        sculpt_ball(model, xyz(47, 34, 1), 2.9f);
    }
    sculpt_part(model, &WRACK_TIMBER, 0);
    sculpt_lumps(model, (Lumps){.height = 0.5f, .frequency = 0.5f, .grain = xyz(1, 0, 0)});
    kit_box(model, xyz(0, 1.5f, 2), xyz(52, 2.4f, 3));
    return draw_in_corridor(model);
}

static Image *draw_tide_wheel(void) {
    g_autoptr(Sculpture) model = monster_create(2);
    sculpt_push(model, (Placement){.yaw = -18});
    sculpt_part(model, &WRACK_BRONZE, 0);
    sculpt_lathe(model, (Lathe){.rounding = 1,
                                .outline = POLYGON(xy(0, 0), xy(22, 0), xy(22, 5), xy(12, 9), xy(8, 22),
                                                   xy(7, 62), xy(11, 66), xy(11, 84), xy(0, 90))});
    wrack_barnacles(model, PATH({-12, 6, 15, 3}, {4, 14, 11, 3}), 6);
    sculpt_push(model, (Placement){.at = xyz(0, 75, 16)});
    wheel_spoked(model, &MATERIAL_RED_CLOTH, 30, 6);
    irons_rivets(model, &MONSTER_BRASS, PATH({-21, 21, 5, 3.4f}, {21, -21, 5, 3.4f}), 2);
    wrack_weed(model, PATH({-24, -18, 3, 1.4f}, {-6, -29, 3, 1.4f}), 3, 24);
    return monster_draw(model, ACTOR_SIZE);
}

const Picture CISTERN_FITTING_PICTURES[] = {
    {.name = "green-water", .draw_sprite = draw_green_water, .is_paletted = true},
    {.name = "white-water", .draw_sprite = draw_white_water, .is_paletted = true},
    {.name = "rope-rail", .draw_sprite = draw_rope_rail, .is_paletted = true},
    {.name = "tide-wheel", .draw_sprite = draw_tide_wheel, .is_paletted = true},
    {0},
};
