#include "mail.h"

#include "materials.h"

const Material MAIL_BACKING = {.colour = 0x40444c};

static const float LINK_PITCH = 1.05f;
static const float ROW_PITCH = 0.8f;

// In radians either way from the front. No pose shows more.
static const float WIDEST_ANGLE = 2.1f;

// Only the lower half of a ring shows below the row above.
static void link_at(Sitter *sitter, vec3s inside, float angle) {
    vec3s at = sitter_settle(sitter, inside, 0.1f);
    float rise = asinf(sitter_outward(sitter, at).y);
    sculpt_push(sitter->model, (Placement){.at = at, .yaw = glm_deg(angle), .pitch = -glm_deg(rise)});
    SCULPT_LIMB(sitter->model, {-0.42f, 0.25f, 0, 0.17f}, {0, -0.25f, 0.15f, 0.24f},
                {0.42f, 0.25f, 0, 0.17f});
    sculpt_pop(sitter->model);
}

void mail_links(Sitter *sitter, float radius) {
    Ground ground = sitter->ground;
    float dome_length = GLM_PI_2f * radius;
    int rows = (int)((dome_length + ground.core_top - ground.core_bottom) / ROW_PITCH);
    sculpt_part(sitter->model, &WEAR_STEEL, 0);
    for (int row = 1; row < rows; row++) {
        float from_pole = glm_min(row * ROW_PITCH / radius, GLM_PI_2f);
        float start = 0.72f * radius;
        float y = ground.core_top + start * cosf(from_pole) - glm_max(row * ROW_PITCH - dome_length, 0);
        float girth = sinf(from_pole);
        float step = LINK_PITCH / (radius * girth);
        int reach = (int)(WIDEST_ANGLE / step);
        for (int i = -reach; i <= reach; i++) {
            float angle = (i + (row % 2 ? 0.5f : 0)) * step;
            link_at(sitter, xyz(start * girth * sinf(angle), y, ground.core_z + start * girth * cosf(angle)),
                    angle);
        }
    }
}
