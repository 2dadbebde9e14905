#include "monster.h"

#include "march.h"

static const float LEAN = 7;
static const float SURVEY_SPAN = 400;

// As a share of the picture: room for the outline and for halos.
static const float MARGIN = 0.025f;

enum { SURVEY_SIZE = 400 };

Sculpture *monster_create(guint32 seed) {
    Sculpture *model = sculpture_create(seed);
    sculpt_push(model, (Placement){.pitch = LEAN});
    return model;
}

Framing monster_framing(const Sculpture *model, int size) {
    Camera camera = {.frame = frame_place(frame_identity(), (Placement){.at = xyz(0, 0.4f * SURVEY_SPAN, 0)}),
                     .span = SURVEY_SPAN,
                     .size = SURVEY_SIZE};
    g_autofree View *view = march_view(model, camera);
    vec3s low = glms_vec3_broadcast(INFINITY);
    vec3s high = glms_vec3_broadcast(-INFINITY);
    for (int i = 0; i < SURVEY_SIZE * SURVEY_SIZE; i++) {
        if (view->hits[i].part) {
            low = glms_vec3_minv(low, view->hits[i].point);
            high = glms_vec3_maxv(high, view->hits[i].point);
        }
    }
    float span = glm_max(high.x - low.x, high.y - low.y) / (1 - 2 * MARGIN);
    float floor_y = low.y - march_pixel_width(&camera);
    return (Framing){.size = size, .centre = xy((low.x + high.x) / 2, floor_y + span / 2), .span = span};
}

Image *monster_draw(const Sculpture *model, int size) {
    return ink_draw(model, monster_framing(model, size));
}
