#include "sleepers.h"

#include "monsters/salt/miner.h"

enum { WINDINGS = 6 };

static const Material SHROUD = {.colour = 0xb0a8b0, .stain = 0x706078, .grime = 0.6f};
static const Material PALLOR = {.colour = 0xe8d0c0, .stain = 0xb89890, .grime = 0.3f};

// In centimetres, the height of the wall.
static const float SPAN = 215;

static void sleeper(Sculpture *model, Placement placement) {
    sculpt_push(model, placement);
    sculpt_part(model, &SHROUD, 4);
    sculpt_lumps(model, (Lumps){.height = 2, .frequency = 0.25f, .grain = xyz(0.3f, 1, 0)});
    SCULPT_LIMB(model, {0, 6, -6, 8}, {0, 60, -6, 14}, {0, 108, -6, 19});
    for (int i = 0; i < WINDINGS; i++) {
        sculpt_part(model, &SHROUD, 0);
        path_limb(model, cloth_row(xyz(0, 12 + 13.0f * i, -6), xy(9 + 1.4f * i, 9 + 1.4f * i), 1.2f));
    }
    for (int side = 0; sculpt_side(model, side); side++) {
        sculpt_part(model, &PALLOR, 1);
        SCULPT_LIMB(model, {18, 86, 4, 3.6f}, {0, 98, 14 + 3.0f * side, 2.4f});
        hand_open(model, (Hand){.material = &PALLOR, .finger_radius = 1.1f, .curl = -6},
                  (Placement){.at = xyz(0, 98, 14 + 3.0f * side), .roll = 45, .scale = 0.85f});
    }
    sculpt_push(model, (Placement){.at = xyz(0, 139, 4), .roll = 2 * placement.roll, .scale = 1.55f});
    miner_head(model, (Visage){.skin = &PALLOR, .frown = -0.9f});
    cloth_hood(model, &SHROUD);
    sculpt_pop(model);
    sculpt_pop(model);
}

void salt_sleepers_bury(Surface *wall) {
    g_autoptr(Sculpture) model = sculpture_create(2);
    sleeper(model, (Placement){.at = xyz(-50, 8, 0), .roll = -4});
    sleeper(model, (Placement){.at = xyz(50, 8, 0), .roll = 5, .scale = 0.93f});
    sleeper(model, (Placement){.at = xyz(-3, 8, 10), .roll = -5, .scale = 0.62f});
    g_autofree Image *drawing =
        ink_draw(model, (Framing){.size = 512, .centre = xy(0, SPAN / 2), .span = SPAN});
    for (int i = 0; i < SURFACE_SIZE * SURFACE_SIZE; i++) {
        int row = i / SURFACE_SIZE;
        vec2s at = surface_point(SURFACE_UPRIGHT, i % SURFACE_SIZE + 0.5f, row + 0.5f);
        SurfacePixel *pixel = &wall->pixels[i];
        // The facets bend what is seen through them.
        vec2s seen = xy(at.x + 0.012f * pixel->normal.x, at.y + 0.012f * pixel->normal.y);
        Pixel body =
            image_sample(drawing, xy(0.5f + (seen.x - 0.5f) / WALL_HEIGHT, 1 - seen.y / WALL_HEIGHT));
        float clearness =
            ramp(0.5f, 0.36f, fabsf(at.x - 0.5f)) * ramp(1.22f, 0.95f, at.y) * ramp(-0.1f, 0.4f, at.y);
        pixel->colour = mix(pixel->colour, mix(rgb(0x30244c), body.colour, body.alpha),
                            clearness * (0.6f + 0.22f * body.alpha));
        pixel->normal = glms_vec3_normalize(mix(pixel->normal, xyz(0, 0, 1), 0.6f * clearness));
    }
}
