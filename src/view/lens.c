#include "view/lens.h"

#include "view/dimensions.h"

#include <cglm/struct.h>
#include <glib.h>

// The focal length is a share of the picture's height. It is shorter in a tall window, so that the side walls
// still show, but never so short that the field opens much past 130 degrees.
static const float FOCAL_PER_HEIGHT = 0.78F;
static const float LONGEST_FOCAL_PER_WIDTH = 0.62F;
static const float SHORTEST_FOCAL_PER_SIDE = 0.21F;

// From the top, so that the floor ahead shows over the party's cards. The projection is shifted rather than
// pitched, so that uprights stay upright.
static const float HORIZON = 0.43F;

// Its corners are within LENS_CLEARANCE of the eye at the widest field.
static const float NEAR_PLANE = 0.014F;

Lens lens_at(const Scene *scene, int width, int height) {
    Viewpoint eye = scene->eye;
    Lens lens = {.cell = {(int)floor(eye.x + 0.5), (int)floor(eye.z + 0.5)}};
    lens.eye =
        (vec3s){{(float)(eye.x - lens.cell.x), EYE_HEIGHT + scene->lift, (float)(eye.z - lens.cell.y)}};
    float yaw = glm_rad((float)eye.yaw);
    vec3s ahead = {{sinf(yaw), 0, -cosf(yaw)}};
    lens.right = (vec3s){{-ahead.z, 0, ahead.x}};

    float breadth = 1 + (float)scene->comfort.widening / USUAL_FIELD;
    float focal = glm_max(glm_min(FOCAL_PER_HEIGHT * height, LONGEST_FOCAL_PER_WIDTH * width) / breadth,
                          SHORTEST_FOCAL_PER_SIDE * MAX(width, height));
    lens.size = (vec2s){{width, height}};
    lens.focal = focal;
    lens.foot = ((1 - HORIZON) * (float)height - (float)scene->hidden_rows) / focal;
    float pixel = NEAR_PLANE / focal;
    float left = (-0.5F - scene->veil.slide) * width * pixel;
    mat4s projection = glms_frustum(left, left + width * pixel, (HORIZON - 1) * height * pixel,
                                    HORIZON * height * pixel, NEAR_PLANE, VIEW_RANGE + 2);
    lens.transform = glms_mat4_mul(projection, glms_look(lens.eye, ahead, GLMS_YUP));

    // A little wider than the picture, to allow for rounding.
    float spread = 0.5F * width / focal + 0.05F;
    lens.field = (Wedge){.left = {{ahead.x - lens.right.x * spread, ahead.z - lens.right.z * spread}},
                         .right = {{ahead.x + lens.right.x * spread, ahead.z + lens.right.z * spread}}};
    return lens;
}

// The dungeon's shader has the same curve. It is near 1 - exp(-0.035 d²), but costs less and ends at the
// range.
float fog_share(float distance_squared) {
    float clear = glm_max(1 - distance_squared / (VIEW_RANGE * VIEW_RANGE), 0);
    return 1 - clear * clear * clear;
}
