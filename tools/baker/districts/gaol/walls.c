// Walls that tell the Gaol's lower floors from the first. Both join the Gaol's own.
#include "banner.h"
#include "monsters/monster.h"
#include "picture.h"
#include "stone_theme.h"

enum { TALLY_ROWS = 4, TALLY_COLUMNS = 5, TALLY_STROKES = 4, RACK_RAILS = 3, KEYS_TO_RAIL = 6 };

static float stroke_distance(vec2s at, vec2s from, vec2s to) {
    return polygon_path_distance(&POLYGON(from, to), at);
}

// To the nearest scratch of the five-barred gates that are scored across the plaster.
static float tally_distance(vec2s at) {
    const vec2s corner = xy(0.2f, 0.38f), pitch = xy(0.12f, 0.11f);
    int column = (int)floorf((at.x - corner.x) / pitch.x), row = (int)floorf((at.y - corner.y) / pitch.y);
    int id = row * TALLY_COLUMNS + column;
    if (column < 0 || column >= TALLY_COLUMNS || row < 0 || row >= TALLY_ROWS || noise_hash(id, 0) < 0.3f)
        return 1;
    vec2s local =
        xy(at.x - corner.x - column * pitch.x, at.y - corner.y - row * pitch.y - 0.02f * noise_hash(id, 1));
    float nearest = stroke_distance(local, xy(0.012f, 0.02f), xy(0.1f, 0.05f + 0.02f * noise_hash(id, 2)));
    for (int i = 0; i < TALLY_STROKES; i++) {
        float x = 0.027f + 0.02f * i, lean = 0.012f * noise_hash(id, 3 + i) - 0.005f;
        nearest = glm_min(nearest, stroke_distance(local, xy(x, 0.008f), xy(x + lean, 0.078f - lean)));
    }
    return nearest;
}

// Limewashed plaster, fallen away near the ground and at the edges.
static Texel tally_wall_texel(const void *face, vec2s at) {
    Texel stone = masonry_texel(face, at);
    float inland = glm_min(glm_min(at.x, 1 - at.x), glm_min(at.y - 0.14f, WALL_HEIGHT - at.y));
    float flaking = noise_fractal(at, (Fractal){.across = 4, .up = 4, .octaves = 5, .seed = 41});
    float cover = ramp(0.085f, 0.092f, glm_min(inland, 0.2f) + 0.24f * flaking) * ramp(0, 0.02f, inland);
    float stains = noise_fractal(at, (Fractal){.across = 16, .up = 2, .octaves = 3, .seed = 42});
    float scratch =
        glm_max(ramp(0.0042f, 0.002f, tally_distance(at)), 0.45f * ramp(0.02f, 0, noise_shard(at, 3).edge));
    vec3s lime = mix(rgb(0xb4ac90), rgb(0x787458),
                     saturate(0.3f + stains + 0.8f * flaking + ramp(0.5f, 0.1f, at.y) / 3));
    Texel plaster = {.colour = mix(lime, rgb(0x34302a), 0.85f * scratch),
                     .height = 0.022f + 0.12f * stone.height + 0.006f * flaking - 0.002f * scratch};
    return texel_mix(stone, plaster, cover);
}

static void hang_key_rack(Surface *wall) {
    g_autoptr(Sculpture) model = sculpture_create(9);
    for (int rail = 0; rail < RACK_RAILS; rail++) {
        float y = 90 - 31.0f * rail;
        sculpt_part(model, &MONSTER_WOOD, 0);
        sculpt_lumps(model, (Lumps){.height = 0.4f, .frequency = 0.5f, .grain = xyz(1, 0, 0)});
        kit_box(model, xyz(0, y, 0), xyz(46, 3.6f, 2));
        irons_rivets(model, &MATERIAL_IRON, PATH({-37.5f, y, 4, 1.2f}, {37.5f, y, 4, 1.2f}), KEYS_TO_RAIL);
        for (int i = 0; i < KEYS_TO_RAIL; i++) {
            int id = rail * KEYS_TO_RAIL + i;
            if (id % 7 != 3)
                irons_key(model, id % 4 == 1 ? &MONSTER_PLATE : &MONSTER_BRASS,
                          (Placement){.at = xyz(15.0f * i - 37.5f, y - 1, 4),
                                      .roll = sculpt_jitter(model, 5),
                                      .scale = 0.95f + 0.4f * noise_hash(id, 0)});
        }
    }
    banner_hang_model(wall, model);
}

const Picture GAOL_WALL_PICTURES[] = {
    {.name = "tally-wall", .surface = {SURFACE_UPRIGHT, tally_wall_texel, &GAOL_PLAIN_WALL}},
    {.name = "key-wall",
     .surface = {SURFACE_UPRIGHT, masonry_texel, &GAOL_PLAIN_WALL},
     .decorate = hang_key_rack},
    {0},
};
