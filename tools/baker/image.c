#include "image.h"

#include <glib.h>

// A weighted mean of pixels, in which the opaque ones decide the colour.
typedef struct {
    vec3s colour;
    float colour_weight, alpha;
} Blend;

static void blend_add(Blend *blend, Pixel pixel, float weight) {
    // The small term gives a colour to a blend of clear pixels.
    float colour_weight = weight * (pixel.alpha + 1e-6f);
    blend->colour = advance(blend->colour, pixel.colour, colour_weight);
    blend->colour_weight += colour_weight;
    blend->alpha += weight * pixel.alpha;
}

static Pixel blend_result(const Blend *blend) {
    return (Pixel){.colour = glms_vec3_divs(blend->colour, blend->colour_weight), .alpha = blend->alpha};
}

Image *image_create(int size, vec3s clear_colour) {
    return image_create_oblong(size, size, clear_colour);
}

Image *image_create_oblong(int width, int height, vec3s clear_colour) {
    Image *image = g_malloc(sizeof(Image) + sizeof(Pixel) * width * height);
    image->width = width;
    image->height = height;
    for (int i = 0; i < width * height; i++)
        image->pixels[i] = (Pixel){.colour = clear_colour};
    return image;
}

Image *image_shrink(const Image *image, int factor) {
    Image *small = image_create_oblong(image->width / factor, image->height / factor, glms_vec3_zero());
    for (int y = 0; y < small->height; y++) {
        for (int x = 0; x < small->width; x++) {
            const Pixel *corner = &image->pixels[(y * image->width + x) * factor];
            Blend blend = {0};
            for (int i = 0; i < factor * factor; i++)
                blend_add(&blend, corner[i / factor * image->width + i % factor], 1.0f / (factor * factor));
            small->pixels[y * small->width + x] = blend_result(&blend);
        }
    }
    return small;
}

Pixel image_sample(const Image *image, vec2s at) {
    vec2s point = xy(at.x * image->width - 0.5f, at.y * image->height - 0.5f);
    Blend blend = {0};
    for (int corner = 0; corner < 4; corner++) {
        int x = (int)floorf(point.x) + corner % 2;
        int y = (int)floorf(point.y) + corner / 2;
        bool inside = x >= 0 && y >= 0 && x < image->width && y < image->height;
        blend_add(&blend, inside ? image->pixels[y * image->width + x] : (Pixel){0},
                  (1 - fabsf(point.x - x)) * (1 - fabsf(point.y - y)));
    }
    return blend_result(&blend);
}

Pixel pixel_over(Pixel above, Pixel below) {
    float alpha = above.alpha + below.alpha * (1 - above.alpha);
    if (alpha <= 0)
        return below;
    return (Pixel){.colour = mix(below.colour, above.colour, above.alpha / alpha), .alpha = alpha};
}

void image_paste_cell(Image *sheet, int index, const Image *cell) {
    int across = sheet->width / cell->width;
    Pixel *corner =
        &sheet->pixels[index / across * cell->height * sheet->width + index % across * cell->width];
    for (int i = 0; i < cell->width * cell->height; i++)
        corner[i / cell->width * sheet->width + i % cell->width] = cell->pixels[i];
}
