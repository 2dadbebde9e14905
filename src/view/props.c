#include "view/props.h"

#include "base/curve.h"
#include "gfx/gfx.h"
#include "view/dimensions.h"

#include <cglm/struct.h>

typedef enum { PICTURE_SCONCE, PICTURE_FLAME, PICTURE_BONES, PICTURE_GLOW, PICTURE_COUNT } Picture;

static const char *const picture_names[PICTURE_COUNT] = {"props/sconce", "props/flame", "props/bones",
                                                         "ui/blot"};

enum { FLAME_COLUMNS = 4, FLAME_ROWS = 2, FLAME_FRAMES_PER_SECOND = 12 };

struct Props {
    Texture *pictures[PICTURE_COUNT];
};

void props_request(ImageQueue *images) {
    for (int i = 0; i < PICTURE_COUNT; i++)
        image_queue_request(images, picture_names[i]);
}

Props *props_load(ImageQueue *images, GError **error) {
    Props *props = g_new0(Props, 1);
    for (int i = 0; i < PICTURE_COUNT; i++) {
        props->pictures[i] = texture_load_sprite(images, picture_names[i], error);
        if (!props->pictures[i]) {
            props_destroy(props);
            return NULL;
        }
    }
    return props;
}

void props_destroy(Props *props) {
    for (int i = 0; props && i < PICTURE_COUNT; i++)
        texture_destroy(props->pictures[i]);
    g_free(props);
}

typedef struct {
    Picture picture;
    Rect source;
    vec3s place; // on the floor, in the lens's space
    float bottom, top, width;
    vec3s colour;
    bool glows; // adds light, and hides nothing
} Billboard;

static void draw_billboard(const Props *props, const PropsFrame *frame, const Billboard *billboard) {
    float clear = 1 - fog_share(glms_vec3_distance2(billboard->place, frame->lens->eye));
    BatchQuad quad = {.texture = props->pictures[billboard->picture],
                      .source = billboard->source.width > 0 ? billboard->source : WHOLE_TEXTURE};
    Rect outline = {-billboard->width / 2, billboard->top, billboard->width,
                    billboard->bottom - billboard->top};
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec2s corner = rect_corner(outline, i);
        quad.corners[i] = glms_vec3_muladds(frame->lens->right, corner.x, billboard->place);
        quad.corners[i].y = corner.y;
        quad.colours[i] = glms_vec4(glms_vec3_scale(billboard->colour, clear), billboard->glows ? 0 : clear);
    }
    batch_add(frame->batch, &quad);
}

static void draw_torch(const Props *props, const PropsFrame *frame, vec3s place, Lamp lamp) {
    int moment = (int)fmod(frame->seconds * FLAME_FRAMES_PER_SECOND + lamp.seed, FLAME_COLUMNS * FLAME_ROWS);
    int row = moment / FLAME_COLUMNS;
    Rect flame = {(float)(moment % FLAME_COLUMNS) / FLAME_COLUMNS, (float)row / FLAME_ROWS,
                  1.0F / FLAME_COLUMNS, 1.0F / FLAME_ROWS};
    const Billboard parts[] = {
        {PICTURE_SCONCE, .place = place, .bottom = 0.49F, .top = 0.71F, .width = 0.22F,
         .colour = rgb(0xffe4c4)},
        {PICTURE_GLOW, .place = place, .bottom = 0.54F, .top = 0.85F, .width = 0.23F,
         .colour = glms_vec3_scale(lamp_radiance(lamp, frame->seconds), 0.2F), .glows = true},
        {PICTURE_FLAME, flame, place, .bottom = 0.61F, .top = 0.84F, .width = 0.115F,
         .colour = rgb(0xffffff)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        draw_billboard(props, frame, &parts[i]);
}

static void draw_moonbeam(const Props *props, const PropsFrame *frame, vec3s place, Lamp lamp) {
    // It fades as the party steps into it, when it would be a veil over the whole picture.
    float distance = hypotf(place.x - frame->lens->eye.x, place.z - frame->lens->eye.z);
    float strength = 0.13F * (float)ease((distance - 0.6) / 1.2);
    if (strength > 0)
        draw_billboard(props, frame,
                       &(Billboard){.picture = PICTURE_GLOW,
                                    .source = {0, 0.5F, 1, 0.5F},
                                    .place = place,
                                    .top = CEILING_HEIGHT,
                                    .width = 0.62F,
                                    .colour = glms_vec3_scale(lamp_radiance(lamp, frame->seconds), strength),
                                    .glows = true});
}

// Billboards have their modelling drawn in, so the lights only tint them.
static vec3s light_on(const PropsFrame *frame, vec3s origin, vec3s place, const CellLights *lights) {
    vec3s sum = glms_vec3_muladds(rgb(LANTERN_COLOUR),
                                  lamp_falloff(glms_vec3_distance2(place, frame->lens->eye)), rgb(0x383c44));
    for (int i = 0; i < lights->count; i++) {
        const Light *light = &lights->lights[i];
        vec3s from_lamp = glms_vec3_sub(place, glms_vec3_add(origin, light->position));
        float share = lamp_falloff(glms_vec3_norm2(from_lamp)) * light_cover(light, from_lamp);
        sum = glms_vec3_muladds(lamp_radiance(light->lamp, frame->seconds), 0.7F * share, sum);
    }
    return glms_vec3_clamp(sum, 0, 1);
}

void props_draw_cell(const Props *props, const PropsFrame *frame, Cell cell, const CellLights *lights) {
    vec3s origin = lens_cell_origin(frame->lens, cell);
    vec2s offset;
    if (decor_bones(frame->map, cell, &offset)) {
        vec3s place = {{origin.x + offset.x, 0, origin.z + offset.y}};
        draw_billboard(props, frame,
                       &(Billboard){.picture = PICTURE_BONES,
                                    .place = place,
                                    .top = 0.27F,
                                    .width = 0.27F,
                                    .colour = light_on(frame, origin, place, lights)});
    }
    Lamp lamp = decor_lamp(frame->map, cell);
    vec3s place = {{origin.x + lamp.offset.x, 0, origin.z + lamp.offset.y}};
    if (lamp.kind == LAMP_TORCH)
        draw_torch(props, frame, place, lamp);
    else if (lamp.kind == LAMP_MOON)
        draw_moonbeam(props, frame, place, lamp);
}
