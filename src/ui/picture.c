#include "ui/picture.h"

#include "ui/icon.h"

#include <cglm/struct.h>

// How far down a portrait its face is.
static const float FACE_HEIGHT = 0.42F;

static void draw_stand_in(Canvas *canvas, Rect box, vec4s tint) {
    icon_draw_tinted(canvas, "skull", rect_centre(box), 0.7F * MIN(box.width, box.height), tint);
}

Rect picture_place(Canvas *canvas, const Surface *picture, Rect box) {
    float shape = canvas_picture_shape(canvas, picture);
    shape = shape > 0 ? shape : 1;
    float height = MIN(box.height, box.width / shape);
    return (Rect){box.x + (box.width - height * shape) / 2, box.y + box.height - height, height * shape,
                  height};
}

static void draw_part(Canvas *canvas, const Surface *picture, Rect place, Rect source, vec4s tint) {
    if (canvas_picture_shape(canvas, picture) > 0)
        canvas_stamp(canvas, &(Stamp){.picture = picture, .place = place, .source = source, .colour = tint});
    else
        draw_stand_in(canvas, place, tint);
}

void picture_draw(Canvas *canvas, const Surface *picture, Rect box, vec4s tint) {
    draw_part(canvas, picture, picture_place(canvas, picture, box), WHOLE_TEXTURE, tint);
}

// The part of that size which is as nearly centred on the point as the picture allows.
static Rect part_around(float x, float y, float width, float height) {
    return (Rect){glm_clamp(x - width / 2, 0, 1 - width), glm_clamp(y - height / 2, 0, 1 - height), width,
                  height};
}

// What share of the picture's width and of its height is the largest part with the box's shape.
static vec2s largest_part(Canvas *canvas, const Surface *picture, Rect box) {
    float wider = MAX(canvas_picture_shape(canvas, picture), FLT_EPSILON) * box.height / box.width;
    return (vec2s){{MIN(1 / wider, 1), MIN(wider, 1)}};
}

void picture_draw_cropped(Canvas *canvas, const Surface *picture, Rect box, float zoom, vec4s tint) {
    vec2s part = glms_vec2_divs(largest_part(canvas, picture, box), zoom);
    draw_part(canvas, picture, box, part_around(0.5F, FACE_HEIGHT, part.x, part.y), tint);
}

void picture_draw_portrait(Canvas *canvas, const Portrait *portrait, const Class *class, Rect box,
                           vec4s tint) {
    vec4s halo = glms_vec4_mul(paint(class->colour, 1), tint);
    canvas_fade(canvas, box, glms_vec4_scale(halo, 0.85F), glms_vec4_scale(halo, 0.2F));
    picture_draw_cropped(canvas, portrait ? portrait->picture : NULL, box, 1.08F, tint);
}

void picture_draw_monster_face(Canvas *canvas, const Monster *monster, Rect box, vec4s tint) {
    float share = glm_clamp(monster->face.radius / 50.0F, 0.05F, 1);
    vec2s part = glms_vec2_scale(largest_part(canvas, monster->picture, box), share);
    draw_part(canvas, monster->picture, box,
              part_around(monster->face.x / 100.0F, monster->face.y / 100.0F, part.x, part.y), tint);
}
