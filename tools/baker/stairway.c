// x is measured from the middle of the doorway, and z into the wall.
#include "stairway.h"

#include "openings.h"
#include "palette.h"

enum { STEP_COUNT = 48, VAULT_STONES = 9, COLOUR_TORCHLIGHT = 0xff9a48 };

static const float EYE_DISTANCE = 1.5f;
static const float RING_DEPTH = 0.24f;
static const float STEP_STONE_WIDTH = 0.62f;

// A little wider than the doorway, so that filtering finds stone at its edge.
static const float RADIUS = DOOR_RADIUS + 0.006f;

// Begins in the plane of the wall. `slope` is the change in x and y for a unit of z.
typedef struct {
    vec2s start, slope;
} Ray;

typedef struct {
    float depth;
    int step;
    bool is_riser;
} StepHit;

static vec3s ray_point(Ray ray, float depth) {
    return xyz(ray.start.x + ray.slope.x * depth, ray.start.y + ray.slope.y * depth, depth);
}

static float pitch_of(const Stairway *stair) {
    return stair->rise / stair->tread;
}

static StepHit meet_steps(const Stairway *stair, Ray ray) {
    for (int step = 0; step < STEP_COUNT; step++) {
        float front = step * stair->tread;
        float top = (step + (stair->rise > 0)) * stair->rise;
        if (ray_point(ray, front).y < top)
            return (StepHit){.depth = front, .step = step, .is_riser = true};
        if (ray_point(ray, front + stair->tread).y < top)
            return (StepHit){.depth = (top - ray.start.y) / ray.slope.y, .step = step};
    }
    return (StepHit){.depth = INFINITY};
}

// Sheared by the stair's pitch, the walls and the vault are a level tunnel.
static float meet_tunnel(const Stairway *stair, Ray ray) {
    vec2s start = xy(ray.start.x, ray.start.y - DOOR_SPRING);
    vec2s slope = xy(ray.slope.x, ray.slope.y - pitch_of(stair));
    float to_wall = (RADIUS - fabsf(start.x)) / glm_max(fabsf(slope.x), 1e-6f);
    if (start.y + slope.y * to_wall < 0)
        return to_wall;
    float square = glms_vec2_norm2(slope);
    float half = glms_vec2_dot(start, slope);
    return (sqrtf(glm_max(half * half - square * (glms_vec2_norm2(start) - RADIUS * RADIUS), 0)) - half) /
           square;
}

static Texel step_texel(const Stairway *stair, StepHit hit, Ray ray) {
    // The nosing is at 1 of both the whole face and the part of it that the step before does not hide.
    float hidden = stair->rise > 0 ? 0 : pitch_of(stair) / ray.slope.y;
    vec3s point = ray_point(ray, hit.depth);
    float whole = hit.is_riser ? point.y / stair->rise - hit.step : point.z / stair->tread - hit.step;
    if (!hit.is_riser && stair->rise > 0)
        whole = 1 - whole;
    float seen = hit.step > 0 ? glm_percent(hidden, 1, whole) : 0.4f + 0.6f * whole;
    float depth = hit.is_riser ? stair->rise : stair->tread;
    Band band = {.along = point.x / STEP_STONE_WIDTH + 2.2f + 0.55f * (hit.step % 2) +
                          0.1f * noise_hash(hit.step, 1),
                 .across = (whole - 0.5f) * depth,
                 .stone_size = xy(STEP_STONE_WIDTH, depth + 0.012f),
                 .seed = 50 + hit.step};
    float light = hit.is_riser ? 0.35f + 0.5f * seen + 0.75f * ramp(0.72f, 0.8f, seen)
                               : 0.15f + 0.75f * ramp(0.15f, 0.5f, seen) + 0.7f * ramp(0.65f, 0.8f, seen);
    return texel_shade(block_texel(stair->steps, masonry_band_block(band)),
                       light * (0.5f + 0.5f * ramp(RADIUS, RADIUS - 0.1f, fabsf(point.x))));
}

static Texel tunnel_texel(const Stairway *stair, vec3s point) {
    float above_steps = point.y - pitch_of(stair) * point.z;
    if (above_steps < DOOR_SPRING) {
        vec2s on_wall =
            xy(fract(point.z + (point.x < 0 ? 0.4f : 0)), WALL_HEIGHT * fract(point.y / WALL_HEIGHT));
        return texel_shade(masonry_texel(stair->walls, on_wall), 0.4f + 0.45f * ramp(0, 0.25f, above_steps));
    }
    int ring = (int)(point.z / RING_DEPTH);
    Band band = {.along =
                     atan2f(above_steps - DOOR_SPRING, point.x) / GLM_PIf * VAULT_STONES + 0.5f * (ring % 2),
                 .across = (fract(point.z / RING_DEPTH) - 0.5f) * RING_DEPTH,
                 .stone_size = xy(GLM_PIf * RADIUS / VAULT_STONES, RING_DEPTH),
                 .seed = 120 + ring};
    return texel_shade(block_texel(stair->steps, masonry_band_block(band)), 0.9f);
}

Texel stairway_texel(const void *stairway, vec2s at) {
    const Stairway *stair = stairway;
    Texel view = {.colour = rgb(COLOUR_INK), .glow = 1};
    Ray ray = {.start = xy(at.x - 0.5f, at.y)};
    if (length(ray.start.x, glm_max(at.y - DOOR_SPRING, 0)) >= RADIUS)
        return view;
    ray.slope = glms_vec2_divs(xy(ray.start.x, at.y - stair->eye_height), EYE_DISTANCE);
    StepHit step = meet_steps(stair, ray);
    float depth = glm_min(step.depth, meet_tunnel(stair, ray));
    if (depth > STEP_COUNT * stair->tread)
        return view;
    vec3s point = ray_point(ray, depth);
    Texel stone = depth < step.depth ? tunnel_texel(stair, point) : step_texel(stair, step, ray);
    vec3s light = advance(glms_vec3_broadcast(expf(-0.75f * depth) * ramp(4, 1.5f, depth)),
                          rgb(COLOUR_TORCHLIGHT), stair->far_light * ramp(0, 3.2f, depth));
    stone = texel_shade(stone, 0.5f + 0.55f * ramp(0.008f, 0.022f, stone.height));
    view.colour = glms_vec3_add(view.colour, glms_vec3_mul(stone.colour, light));
    return view;
}
