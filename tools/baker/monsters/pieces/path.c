#include "path.h"

static const float SMALL_SHARE = 0.001f;

Knot path_at(const Path *path, float share) {
    return shape_curve_at(path->knots, path->count, saturate(share) * (path->count - 1));
}

vec3s path_heading(const Path *path, float share) {
    vec3s before = knot_point(path_at(path, saturate(share) - SMALL_SHARE));
    vec3s after = knot_point(path_at(path, saturate(share) + SMALL_SHARE));
    return glms_vec3_normalize(glms_vec3_sub(after, before));
}

float path_step(const Path *path, float share, float stride) {
    vec3s start = knot_point(path_at(path, share));
    while (share <= 1 && glms_vec3_distance(start, knot_point(path_at(path, share))) < stride)
        share += SMALL_SHARE;
    return share;
}

void path_limb(Sculpture *model, Path path) {
    sculpt_limb(model, path.knots, path.count);
}
