#include "view/sprites.h"

#include "gfx/gfx.h"

#include <cglm/struct.h>

float distance_from_eye(const SpriteFrame *frame, vec3s place) {
    return hypotf(place.x - frame->lens->eye.x, place.z - frame->lens->eye.z);
}

void billboard_draw(const SpriteFrame *frame, const Billboard *billboard) {
    float clear =
        (1 - fog_share(glms_vec3_distance2(billboard->place, frame->lens->eye))) * (1 - billboard->faded);
    BatchQuad quad = {.texture = billboard->texture ? billboard->texture
                                                    : sprites_texture(frame->sprites, billboard->sprite),
                      .source = billboard->source.height > 0 ? billboard->source : WHOLE_TEXTURE};
    if (clear <= 0 || !quad.texture)
        return;
    vec3s across = glms_vec3_norm2(billboard->across) > 0 ? billboard->across : frame->lens->right;
    // Fog takes a solid thing's colour long before its outline.
    float opacity = billboard->glows ? 0 : glm_min(4 * clear, 1 - billboard->faded);
    vec3s colour = glms_vec3_scale(billboard->colour, clear);
    quad.haze = glms_vec3_scale(rgb(frame->scene->map->theme->fog), opacity * (1 - clear));
    Rect outline = rect_around(0, 0, billboard->width, billboard->bottom - billboard->top);
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec2s corner = glms_vec2_rotate(rect_corner(outline, i), -billboard->roll);
        quad.corners[i] = glms_vec3_muladds(across, corner.x, billboard->place);
        quad.corners[i].y = corner.y + (billboard->top + billboard->bottom) / 2;
        quad.colours[i] = glms_vec4(colour, opacity);
    }
    batch_add(frame->batch, &quad);
}

vec3s billboard_tint(const SpriteFrame *frame, vec3s origin, vec3s place, const CellLights *lights) {
    const Theme *theme = frame->scene->map->theme;
    float distance = distance_from_eye(frame, place);
    vec3s sum = glms_vec3_muladds(rgb(theme->lantern), 0.8F / (1 + 0.6F * distance * distance),
                                  glms_vec3_adds(rgb(theme->ambient), 0.14F));
    for (int i = 0; i < lights->count; i++) {
        const Light *light = &lights->lights[i];
        vec3s from_lamp = glms_vec3_sub(place, glms_vec3_add(origin, light->position));
        float share = lamp_falloff(glms_vec3_norm2(from_lamp)) * light_cover(light, from_lamp);
        sum = glms_vec3_muladds(lamp_radiance(theme, light->lamp, frame->scene->seconds), 0.5F * share, sum);
    }
    return glms_vec3_clamp(sum, 0, 1);
}
