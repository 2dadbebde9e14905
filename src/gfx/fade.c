#include "gfx/fade.h"

#include <cglm/struct.h>

// The ends are rounded, and so is each pixel between them.
static const float TOLERANCE = 1.25F / 255;

static vec4s colour_at(const Image *image, int x, int y) {
    const uint8_t *pixel = image_pixel(image, x, y);
    return glms_vec4_divs((vec4s){{pixel[0], pixel[1], pixel[2], pixel[3]}}, 255);
}

Fade fade_find(const Image *image, Rect part) {
    int left = (int)(part.x * (float)image->width), width = (int)(part.width * (float)image->width);
    int top = (int)(part.y * (float)image->height), height = (int)(part.height * (float)image->height);
    if (width < 1 || height < 2)
        return (Fade){0};
    Fade fade = {part, colour_at(image, left, top), colour_at(image, left, top + height - 1)};
    for (int y = 0; y < height; y++) {
        vec4s expected = glms_vec4_lerp(fade.top, fade.bottom, (float)y / (float)(height - 1));
        for (int x = 0; x < width; x++)
            if (glms_vec4_norm_inf(glms_vec4_sub(colour_at(image, left + x, top + y), expected)) > TOLERANCE)
                return (Fade){0};
    }
    return fade;
}
