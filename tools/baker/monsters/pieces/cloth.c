#include "cloth.h"

#include "kit.h"
#include "noise.h"

enum { COLUMNS_PER_FOLD = 8, BANDS = 20, TRIM_BAND = 17, SCARF_TURNS = 3 };

static const float HALF_THICKNESS = 0.35f;

// A place on the cloth is `across` and `down`, each from 0 to 1.
static Knot unfolded(const Drape *drape, float across, float down) {
    Path thread = {0};
    while (thread.count < DRAPE_MAX_ROWS && drape->rows[thread.count].count > 0) {
        thread.knots[thread.count] = path_at(&drape->rows[thread.count], across);
        thread.count++;
    }
    return path_at(&thread, down);
}

static vec3s slope(const Drape *drape, vec2s at, vec2s step) {
    return glms_vec3_sub(knot_point(unfolded(drape, at.x + step.x, at.y + step.y)),
                         knot_point(unfolded(drape, at.x - step.x, at.y - step.y)));
}

// Noise makes the folds wander, fork and differ in width.
static vec3s folded(const Drape *drape, int seed, vec2s at) {
    Knot flat = unfolded(drape, at.x, at.y);
    vec3s normal = glms_vec3_crossn(slope(drape, at, xy(0, 0.01f)), slope(drape, at, xy(0.01f, 0)));
    float wander = noise_solid(xyz(at.x * drape->folds * 0.7f, at.y * 1.6f, seed), 1);
    float wave = sinf(2 * GLM_PIf * (at.x * drape->folds + 0.9f * wander));
    return advance(knot_point(flat), normal, flat.radius * wave * (1 + wander));
}

// How far down the cloth reaches: a saw edge, whose teeth are two to four columns wide.
static float hem(const Drape *drape, int seed, int column) {
    int tooth = column / 3;
    float from = noise_hash(tooth, seed) * 0.55f + (tooth % 2) * 0.45f;
    float to = noise_hash(tooth + 1, seed) * 0.55f + (1 - tooth % 2) * 0.45f;
    return 1 - drape->tatter * glm_lerp(from * from, to * to, column % 3 / 3.0f);
}

static vec3s mesh_point(const Drape *drape, int seed, int column, int band) {
    float across = (float)column / (drape->folds * COLUMNS_PER_FOLD);
    return folded(drape, seed, xy(across, hem(drape, seed, column) * band / BANDS));
}

static void weave(Sculpture *model, const Drape *drape, int seed, int band) {
    sculpt_join(model, drape->trim && band == TRIM_BAND ? drape->trim : drape->material, 0);
    for (int column = 0; column < drape->folds * COLUMNS_PER_FOLD; column++) {
        vec3s top = mesh_point(drape, seed, column, band);
        vec3s bottom = mesh_point(drape, seed, column + 1, band + 1);
        sculpt_facet(model,
                     (Facet){{top, mesh_point(drape, seed, column + 1, band), bottom}, HALF_THICKNESS});
        sculpt_facet(model,
                     (Facet){{top, bottom, mesh_point(drape, seed, column, band + 1)}, HALF_THICKNESS});
    }
}

Path cloth_row_behind(const Path *row) {
    Knot left = path_at(row, 0);
    Knot right = path_at(row, 1);
    vec3s middle = mix(knot_point(left), knot_point(right), 0.5f);
    vec3s back = glms_vec3_sub(middle, knot_point(path_at(row, 0.5f)));
    return PATH(right, knot_at(advance(mix(middle, knot_point(right), 0.55f), back, 0.19f), left.radius),
                knot_at(advance(middle, back, 0.26f), left.radius),
                knot_at(advance(mix(middle, knot_point(left), 0.55f), back, 0.19f), left.radius), left);
}

static void close_behind(Sculpture *model, Drape drape, int seed) {
    drape.folds = (drape.folds + 1) / 2;
    for (int i = 0; i < DRAPE_MAX_ROWS && drape.rows[i].count > 0; i++)
        drape.rows[i] = cloth_row_behind(&drape.rows[i]);
    for (int band = 0; band < BANDS; band++)
        weave(model, &drape, seed, band);
}

void cloth_drape(Sculpture *model, Drape drape) {
    int seed = g_rand_int_range(model->random, 0, 200);
    sculpt_part(model, drape.material, 0);
    for (int band = 0; band < BANDS; band++)
        weave(model, &drape, seed, band);
    if (drape.is_closed)
        close_behind(model, drape, seed);
    sculpt_cut(model, drape.material, 0);
    for (int i = 0; i < drape.holes; i++) {
        float across = (i + 0.5f + sculpt_jitter(model, 0.4f)) / drape.holes;
        float down = 0.78f - 0.6f * drape.tatter + sculpt_jitter(model, 0.15f);
        SCULPT_LIMB(model, knot_at(folded(&drape, seed, xy(across, down - 0.07f)), 0.3f),
                    knot_at(folded(&drape, seed, xy(across, down)), 1.7f),
                    knot_at(folded(&drape, seed, xy(across, down + 0.05f)), 0.5f));
    }
}

Path cloth_row(vec3s centre, vec2s radii, float fold_depth) {
    Path row = {.count = LIMB_MAX_KNOTS};
    for (int i = 0; i < row.count; i++) {
        vec2s around = glms_vec2_mul(radii, polar(1, 0.6f - 0.7f * i / (row.count - 1)));
        row.knots[i] = knot_at(glms_vec3_add(centre, xyz(around.x, 0, around.y)), fold_depth);
    }
    return row;
}

void cloth_hood(Sculpture *model, const Material *material) {
    sculpt_part(model, material, 3);
    sculpt_lumps(model, (Lumps){.height = 0.9f, .frequency = 0.35f, .grain = xyz(0, 1, 0.8f)});
    sculpt_egg(model, xyz(0, 2, -1.5f), xyz(10, 11.5f, 11.5f));
    sculpt_egg(model, xyz(0, -9, -2), xyz(11.5f, 8, 9));
    SCULPT_LIMB(model, {0, 8, 11, 1.2f}, {0, 11, 1, 2}, {0, 8, -9, 3.5f}, {0, 0, -18, 0.5f});
    sculpt_cut(model, &MATERIAL_DARK, 1);
    sculpt_egg(model, xyz(0, -3, 6), xyz(8.4f, 11.5f, 12));
    sculpt_part(model, material, 1);
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {0, 7, 12.5f, 0.8f}, {4.5f, 5.8f, 10, 1.1f}, {9, -1, 6.5f, 1.2f},
                    {9.4f, -9, 5, 1.3f}, {0, -17, 6, 1.2f});
}

void cloth_scarf(Sculpture *model, const Material *material) {
    for (int i = 0; i < SCARF_TURNS; i++) {
        sculpt_part(model, material, 0);
        sculpt_lumps(model, (Lumps){.height = 0.7f, .frequency = 0.6f, .grain = xyz(1, 0, 0)});
        SCULPT_LIMB(model, {-8 - i * 2, -8 - i * 1.5f, -8, 2}, {-7 - i, -11 - i * 2, -1 + i, 1.9f},
                    {1 + i, -13 - i * 2.4f, 2 + i, 1.7f}, {8 + i * 2, -9 - i * 1.5f, -6, 2});
    }
}
