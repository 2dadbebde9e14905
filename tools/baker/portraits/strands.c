#include "strands.h"

static const float STRAND_SPACING = 0.36f;

static Knot knot_between(Knot from, Knot to, float amount) {
    return knot_at(mix(knot_point(from), knot_point(to), amount), glm_lerp(from.radius, to.radius, amount));
}

static float along(int knot) {
    return knot / (LIMB_MAX_KNOTS - 1.0f);
}

Path path_between(const Path *from, const Path *to, float amount) {
    Path path = {.count = LIMB_MAX_KNOTS};
    for (int i = 0; i < path.count; i++)
        path.knots[i] = knot_between(path_at(from, along(i)), path_at(to, along(i)), amount);
    return path;
}

vec3s path_settled_at(const Sitter *sitter, const Path *path, float t) {
    Knot knot = path_at(path, t);
    return sitter_settle(sitter, knot_point(knot), knot.radius);
}

// Keeps each knot's height as its radius.
static Path settle(const Sitter *sitter, const Path *path) {
    Path settled = {.count = LIMB_MAX_KNOTS};
    for (int i = 0; i < settled.count; i++)
        settled.knots[i] = knot_at(path_settled_at(sitter, path, along(i)), path_at(path, along(i)).radius);
    return settled;
}

// Across the path, and level with the ground.
static vec3s beside(const Sitter *sitter, const Path *path, float t, float offset) {
    vec3s point = knot_point(path_at(path, t));
    vec3s across = glms_vec3_cross(path_heading(path, t), sitter_outward(sitter, point));
    return advance(point, glms_vec3_normalize(across), offset);
}

// A hanging lock turns toward the viewer, since edge on it looks like a rope.
static vec3s lock_facing(const Sitter *sitter, vec3s point) {
    return glms_vec3_normalize(
        advance(sitter_outward(sitter, point), xyz(0, 0, 1), 0.8f * ramp(5, -5, point.y)));
}

static float path_length(const Path *path) {
    float sum = 0;
    for (int i = 1; i < path->count; i++)
        sum += glms_vec3_distance(knot_point(path->knots[i - 1]), knot_point(path->knots[i]));
    return sum;
}

// `place` runs from -1 to 1 across the lock. The strands are thickest in its middle.
static Path strand(Sitter *sitter, Lock lock, const Path *spine, float place) {
    float extent = 1 - fabsf(place * sculpt_jitter(sitter->model, 0.15f));
    float taper = glm_min(3.2f * lock.width / path_length(spine), 0.7f);
    float girth = 0.2f + 0.16f * lock.width * (1 - 0.6f * place * place);
    Path path = {.count = LIMB_MAX_KNOTS};
    for (int i = 0; i < path.count; i++) {
        float t = along(i) * extent;
        float fullness = (0.6f + 0.4f * ramp(0, 0.25f, t)) * sinf(GLM_PI_2f * saturate((1 - t) / taper));
        vec3s point = knot_point(path_at(spine, t));
        vec3s across =
            glms_vec3_normalize(glms_vec3_cross(path_heading(spine, t), lock_facing(sitter, point)));
        point = advance(point, across, 0.5f * lock.width * place * fullness);
        path.knots[i] = knot_at(point, i + 1 < path.count ? girth * fullness : 0.03f);
    }
    return path;
}

static const Material *strand_material(Sitter *sitter, int colour) {
    float tint = sculpt_jitter(sitter->model, 1);
    colour = tint > 0 ? colour_blend(colour, 0xffe0b0, 0.15f * tint) : colour_shade(colour, -0.35f * tint);
    return sitter_material(sitter,
                           (Material){.colour = colour, .stain = colour, .grime = 0.05f, .gloss = 0.15f});
}

void strands_lock(Sitter *sitter, Lock lock, Path path) {
    Path straight = settle(sitter, &path);
    Path spine = straight;
    float phase = sculpt_jitter(sitter->model, 0.9f);
    float stray = sculpt_jitter(sitter->model, lock.stray);
    for (int i = 0; i < spine.count; i++) {
        float t = along(i);
        float offset = lock.wave * t * sinf(11 * t + phase) + stray * t * t;
        spine.knots[i] = knot_at(beside(sitter, &straight, t, offset), 0);
    }
    int strands = 2 + (int)(lock.width / STRAND_SPACING);
    sculpt_part(sitter->model, sitter_skin(sitter, lock.colour), 0);
    for (int i = 0; i < strands; i++) {
        Path fibre = strand(sitter, lock, &spine, 2.0f * i / (strands - 1) - 1);
        sculpt_join(sitter->model, strand_material(sitter, lock.colour), 0.08f);
        path_limb(sitter->model, fibre);
    }
}

void strands_sweep(Sitter *sitter, Lock lock, Sweep sweep) {
    for (int n = 0; n < sweep.count; n++) {
        float extent = 1 - fabsf(sculpt_jitter(sitter->model, 0.12f));
        float loft = fabsf(sculpt_jitter(sitter->model, 0.3f));
        Path whole = path_between(&sweep.first, &sweep.last, n / (sweep.count - 1.0f));
        Path path = whole;
        for (int i = 0; i < path.count; i++) {
            float t = along(i) * extent;
            path.knots[i] = path_at(&whole, t);
            path.knots[i].radius += loft * ramp(0, 0.3f, t);
        }
        strands_lock(sitter, lock, path);
    }
}

void strands_strap(Sitter *sitter, Strap strap, Path path) {
    Path spine = settle(sitter, &path);
    float reach = (strap.width - strap.thickness) / 2;
    int cords = 2 + (int)(4 * reach / strap.thickness);
    sculpt_part(sitter->model, strap.material, 0.3f * strap.thickness);
    for (int n = 0; n < cords; n++) {
        Knot knots[LIMB_MAX_KNOTS];
        for (int i = 0; i < LIMB_MAX_KNOTS; i++) {
            vec3s point = beside(sitter, &spine, along(i), reach * (2.0f * n / (cords - 1) - 1));
            knots[i] = knot_at(sitter_settle(sitter, point, spine.knots[i].radius), strap.thickness / 2);
        }
        sculpt_limb(sitter->model, knots, LIMB_MAX_KNOTS);
    }
}
