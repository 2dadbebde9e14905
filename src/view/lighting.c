#include "view/lighting.h"

#include "gfx/gfx.h"
#include "view/sight.h"

#include <cglm/struct.h>

// The width over which a shadow's edge fades. It lies wholly on the lit side.
static const float PENUMBRA = 0.16F;

static const unsigned SOUL_COLOUR = 0x5fe8d0;

static const struct {
    float strength, height;
} lamps[] = {
    [LAMP_TORCH] = {.strength = 2.6F, .height = 0.7F},  [LAMP_MOON] = {.strength = 2.9F, .height = 0.92F},
    [LAMP_ALTAR] = {.strength = 1.7F, .height = 0.55F}, [LAMP_HOUSE] = {.strength = 1.7F, .height = 0.75F},
    [LAMP_GLOW] = {.strength = 1.25F, .height = 0.42F},
};

// A torch's light stands this much nearer the middle of its cell than its flame, to spare its pillar the
// glare.
static const float TORCH_STANDOFF = 0.78F;

// The part of one lamp's light that enters one cell.
typedef struct {
    Cell cell;
    Wedge wedge; // unit vectors
} Beam;

typedef struct {
    Cell first;
    int side;
    GArray *beams;
} Survey;

vec3s lamp_radiance(const Theme *theme, Lamp lamp, double seconds) {
    const unsigned colours[] = {[LAMP_TORCH] = theme->torch,
                                [LAMP_MOON] = theme->moon,
                                [LAMP_ALTAR] = SOUL_COLOUR,
                                [LAMP_HOUSE] = theme->torch,
                                [LAMP_GLOW] = lamp.colour};
    double phase = seconds + lamp.seed % 1000;
    double flicker = lamp.kind == LAMP_TORCH ? 0.05 * sin(phase * 9.1) + 0.04 * sin(phase * 15.7) : 0;
    return glms_vec3_scale(rgb(colours[lamp.kind]), lamps[lamp.kind].strength * (float)(1 + flicker));
}

float lamp_falloff(float distance_squared) {
    return glm_max(
        1 / (1 + LAMP_FALLOFF * distance_squared) - 1 / (1 + LAMP_FALLOFF * LAMP_REACH * LAMP_REACH), 0);
}

static bool is_surveyed(const Survey *survey, Cell cell) {
    return cell.x >= survey->first.x && cell.x < survey->first.x + survey->side &&
           cell.y >= survey->first.y && cell.y < survey->first.y + survey->side;
}

static bool is_same_ray(vec2s a, vec2s b) {
    return glms_vec2_distance2(a, b) < 1e-7F;
}

// Sight splits a wedge at every corner that it passes, so pieces that touch are joined again.
static void add_beam(void *context, Cell cell, Wedge wedge) {
    Survey *survey = context;
    if (!is_surveyed(survey, cell))
        return;
    Beam beam = {cell, {glms_vec2_normalize(wedge.left), glms_vec2_normalize(wedge.right)}};
    for (guint i = survey->beams->len; i-- > 0;) {
        Beam other = g_array_index(survey->beams, Beam, i);
        if (!cell_equal(other.cell, cell))
            continue;
        if (is_same_ray(other.wedge.right, beam.wedge.left))
            beam.wedge.left = other.wedge.left;
        else if (is_same_ray(other.wedge.left, beam.wedge.right))
            beam.wedge.right = other.wedge.right;
        else
            continue;
        g_array_remove_index_fast(survey->beams, i);
    }
    g_array_append_val(survey->beams, beam);
}

// A ray that only grazes the cell's own outline casts no shadow in it.
static ShadowEdge shadow_edge(vec2s normal, vec3s lamp) {
    float nearest_corner =
        -normal.x * lamp.x - normal.y * lamp.z - 0.5F * (fabsf(normal.x) + fabsf(normal.y));
    if (nearest_corner > -1e-3F)
        return (ShadowEdge){.bias = 1};
    return (ShadowEdge){.normal = glms_vec2_divs(normal, PENUMBRA)};
}

static float distance_squared(const Light *light) {
    return light->position.x * light->position.x + light->position.z * light->position.z;
}

static void keep_if_strong(CellLights *cell, Light light) {
    int place = cell->count;
    for (; place > 0 && distance_squared(&light) < distance_squared(&cell->lights[place - 1]); place--)
        if (place < CELL_MAX_LIGHTS)
            cell->lights[place] = cell->lights[place - 1];
    if (place < CELL_MAX_LIGHTS)
        cell->lights[place] = light;
    cell->count = MIN(cell->count + 1, CELL_MAX_LIGHTS);
}

static int index_in(const Survey *survey, Cell cell) {
    return (cell.y - survey->first.y) * survey->side + cell.x - survey->first.x;
}

static void shine(const Map *map, Survey *survey, Cell home, Lamp lamp, CellLights *cells) {
    vec2s offset = glms_vec2_scale(lamp.offset, TORCH_STANDOFF);
    Light own = {.lamp = lamp,
                 .position = {{offset.x, lamps[lamp.kind].height, offset.y}},
                 .left.bias = 1,
                 .right.bias = 1};
    if (is_surveyed(survey, home))
        keep_if_strong(&cells[index_in(survey, home)], own);

    g_array_set_size(survey->beams, 0);
    sight_cast(&(Sight){.map = map,
                        .cell = home,
                        .offset = offset,
                        .range = LAMP_REACH,
                        .is_light = true,
                        .visit = add_beam,
                        .context = survey});
    for (guint i = 0; i < survey->beams->len; i++) {
        Beam beam = g_array_index(survey->beams, Beam, i);
        Light light = own;
        light.position.x += home.x - beam.cell.x;
        light.position.z += home.y - beam.cell.y;
        light.left = shadow_edge((vec2s){{-beam.wedge.left.y, beam.wedge.left.x}}, light.position);
        light.right = shadow_edge((vec2s){{beam.wedge.right.y, -beam.wedge.right.x}}, light.position);
        keep_if_strong(&cells[index_in(survey, beam.cell)], light);
    }
}

void lighting_find(const Map *map, Cell first, int side, CellLights *cells) {
    for (int i = 0; i < side * side; i++)
        cells[i].count = 0;
    g_autoptr(GArray) beams = g_array_new(FALSE, FALSE, sizeof(Beam));
    Survey survey = {.first = first, .side = side, .beams = beams};
    int margin = (int)ceilf(LAMP_REACH);
    for (int y = first.y - margin; y < first.y + side + margin; y++) {
        for (int x = first.x - margin; x < first.x + side + margin; x++) {
            Lamp lamp = decor_lamp(map, (Cell){x, y});
            if (lamp.kind != LAMP_NONE)
                shine(map, &survey, (Cell){x, y}, lamp, cells);
        }
    }
}

void lighting_pool(const Map *map, Cell home, Lamp lamp, LightPool *pool) {
    pool->first = (Cell){home.x - POOL_RADIUS, home.y - POOL_RADIUS};
    for (size_t i = 0; i < G_N_ELEMENTS(pool->cells); i++)
        pool->cells[i].count = 0;
    g_autoptr(GArray) beams = g_array_new(FALSE, FALSE, sizeof(Beam));
    shine(map, &(Survey){pool->first, POOL_SIDE, beams}, home, lamp, pool->cells);
}

void lighting_add_pool(CellLights *lights, const LightPool *pool, Cell cell) {
    Survey survey = {.first = pool->first, .side = POOL_SIDE};
    const CellLights *added = is_surveyed(&survey, cell) ? &pool->cells[index_in(&survey, cell)] : NULL;
    for (int i = 0; added && i < added->count; i++)
        keep_if_strong(lights, added->lights[i]);
}

static float edge_cover(ShadowEdge edge, vec3s from_lamp) {
    return glm_clamp_zo(edge.normal.x * from_lamp.x + edge.normal.y * from_lamp.z + edge.bias);
}

bool light_is_shadowed(const Light *light) {
    return light->left.bias < 1 || light->right.bias < 1;
}

float light_cover(const Light *light, vec3s from_lamp) {
    return edge_cover(light->left, from_lamp) * edge_cover(light->right, from_lamp);
}
