#include "view/sieve.h"

#include <cglm/struct.h>

// Nearer than this, even a sliver is kept: the gap would sparkle.
static const float WHOLE_WITHIN = 6;

// A solid angle, were it at full contrast: a pixel and a half at 720p.
static const float FAINTEST = 5e-6F;

// Rounding may put a quad that is seen edge on at either side of 0.
static const float EDGE_ON = -1e-5F;

static vec3s position_of(const Vertex *vertex) {
    return (vec3s){{vertex->position[0], vertex->position[1], vertex->position[2]}};
}

// Its area times the eye's height above its plane.
static float facing_of(const Vertex *quad, vec3s eye) {
    vec3s falling = glms_vec3_sub(position_of(&quad[2]), position_of(&quad[0]));
    vec3s rising = glms_vec3_sub(position_of(&quad[3]), position_of(&quad[1]));
    return 0.5F * glms_vec3_dot(glms_vec3_cross(falling, rising), glms_vec3_sub(eye, position_of(quad)));
}

static float least_facing(const Scene *scene, vec3s eye) {
    float nearest = hypotf(eye.x, eye.z) - GLM_SQRT1_2f;
    if (nearest < WHOLE_WITHIN || scene->keeps_faint)
        return scene->unculled ? -FLT_MAX : EDGE_ON;
    float clear = 1 - fog_share(nearest * nearest);
    return FAINTEST * nearest * nearest * nearest / glm_max(clear, FLT_EPSILON);
}

void sieve_quads(const Scene *scene, const Lens *lens, Cell cell, Quads quads, GArray *kept) {
    vec3s eye = glms_vec3_sub(lens->eye, lens_cell_origin(lens, cell));
    float least = least_facing(scene, eye);
    for (const Vertex *quad = quads.vertices; quads.count-- > 0; quad += QUAD_CORNERS)
        if (facing_of(quad, eye) > least)
            g_array_append_vals(kept, quad, QUAD_CORNERS);
}
