// A picture with straight alpha, row by row from the top.
// Clear pixels keep a colour, because the game's texture filter blends it into the edge of a sprite.
#pragma once

#include "maths.h"

typedef struct {
    vec3s colour;
    float alpha;
} Pixel;

typedef struct {
    int width, height;
    Pixel pixels[];
} Image;

// Both start clear. Release with g_free.
Image *image_create(int size, vec3s clear_colour);
Image *image_create_oblong(int width, int height, vec3s clear_colour);

// A new image, `factor` times smaller each way.
Image *image_shrink(const Image *image, int factor);

// Into a sheet of cells of its size, which are counted along the rows.
void image_paste_cell(Image *sheet, int index, const Image *cell);

// Filtered. 0,0 is the top left corner and 1,1 the bottom right; outside is clear.
Pixel image_sample(const Image *image, vec2s at);

Pixel pixel_over(Pixel above, Pixel below);
