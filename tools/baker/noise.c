#include "noise.h"

#include <glib.h>
#include <stb_perlin.h>
#include <stdint.h>

enum { LONGEST_PERLIN_PERIOD = 256 };

float noise_hash(int id, int trait) {
    uint32_t bits = (uint32_t)id * 374761393u + (uint32_t)trait * 668265263u + 77;
    bits = (bits ^ bits >> 13) * 1274126177u;
    return ((bits ^ bits >> 16) & 65535) / 65535.0f;
}

float noise_solid(vec3s at, float frequency) {
    // Perlin noise is zero on its lattice, which the offsets move away from a model's plane of symmetry.
    vec3s point = advance(xyz(0.31f, 0.57f, 0.13f), at, frequency);
    return stb_perlin_noise3(point.x, point.y, point.z, 0, 0, 0);
}

// stb_perlin wraps only at powers of two, and takes 0 for its longest period.
static int period_of(int cycles) {
    return (cycles & (cycles - 1)) == 0 ? MIN(cycles, LONGEST_PERLIN_PERIOD) : 0;
}

float noise_fractal(vec2s at, Fractal fractal) {
    float sum = 0;
    float strength = 1;
    for (int octave = 0; octave < fractal.octaves; octave++) {
        int across = fractal.across << octave;
        int up = fractal.up << octave;
        sum += strength * stb_perlin_noise3_seed(at.x * across, at.y * up, 0.37f, period_of(across),
                                                 period_of(up), 0, fractal.seed + octave);
        strength *= 0.55f;
    }
    return sum;
}

Shard noise_shard(vec2s at, float shards_per_unit) {
    vec2s point = glms_vec2_scale(at, shards_per_unit);
    Shard shard = {0};
    float nearest = INFINITY;
    float second = INFINITY;
    for (int neighbour = 0; neighbour < 9; neighbour++) {
        int column = (int)floorf(point.x) + neighbour % 3 - 1;
        int row = (int)floorf(point.y) + neighbour / 3 - 1;
        int id = row * 1009 + column;
        vec2s offset = xy(point.x - column - noise_hash(id, 1), point.y - row - noise_hash(id, 2));
        float distance = glms_vec2_norm(offset);
        second = glm_min(second, glm_max(distance, nearest));
        if (distance < nearest) {
            nearest = distance;
            shard = (Shard){.id = id, .offset = offset};
        }
    }
    shard.edge = (second - nearest) / shards_per_unit;
    return shard;
}
