#include "surface.h"

#include "grid.h"
#include "png_file.h"

static const float EDGE_RADIUS = 0.0035f;
static const float CAVITY_RADIUS = 0.0175f;
static const float DARKEST_CAVITY_DEPTH = 0.012f;

// Gloss is stored as transparency, and a palette loses the normal of a pixel that is nearly clear.
static const float GREATEST_GLOSS = 0.8f;

Texel texel_mix(Texel from, Texel to, float amount) {
    return (Texel){.colour = mix(from.colour, to.colour, amount),
                   .height = glm_lerp(from.height, to.height, amount),
                   .gloss = glm_lerp(from.gloss, to.gloss, amount),
                   .glow = glm_lerp(from.glow, to.glow, amount),
                   .gap = glm_lerp(from.gap, to.gap, amount)};
}

Texel texel_shade(Texel texel, float brightness) {
    texel.colour = glms_vec3_scale(texel.colour, brightness);
    return texel;
}

float surface_height(SurfaceKind kind) {
    return kind == SURFACE_UPRIGHT ? WALL_HEIGHT : 1;
}

vec2s surface_point(SurfaceKind kind, float x, float y) {
    return xy(x / SURFACE_SIZE, (1 - y / SURFACE_SIZE) * surface_height(kind));
}

// Four samples on a rotated grid, because chips have hard edges and near walls are magnified.
static Texel sample_pixel(const SurfaceDesc *desc, int x, int y) {
    static const vec2 offsets[] = {{0.375f, 0.125f}, {0.875f, 0.375f}, {0.625f, 0.875f}, {0.125f, 0.625f}};
    Texel mean = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
        vec2s at = surface_point(desc->kind, x + offsets[i][0], y + offsets[i][1]);
        mean = texel_mix(mean, desc->texel_at(desc->design, at), 1.0f / (i + 1));
    }
    return mean;
}

static Grid *blur_heights(const Grid *heights, SurfaceKind kind, float radius) {
    float pixels = radius * SURFACE_SIZE;
    return grid_blur(heights, (int)lroundf(pixels), (int)lroundf(pixels / surface_height(kind)));
}

static vec3s normal_at(const Grid *heights, SurfaceKind kind, int x, int y) {
    float step = 2.0f / SURFACE_SIZE;
    float right = (grid_at(heights, x - 1, y) - grid_at(heights, x + 1, y)) / step;
    float up = (grid_at(heights, x, y + 1) - grid_at(heights, x, y - 1)) / (step * surface_height(kind));
    return glms_vec3_normalize(xyz(right, up, 1));
}

// What stands proud of its close surroundings is rubbed pale; what lies below its wider ones gathers dirt.
static float wear_brightness(float above_near, float above_wide) {
    float edge = 1 + glm_clamp(above_near * 160, -0.6f, 0.45f);
    return edge * (1 - 0.65f * saturate(-above_wide / DARKEST_CAVITY_DEPTH));
}

Surface *surface_create(const SurfaceDesc *desc) {
    enum { COUNT = SURFACE_SIZE * SURFACE_SIZE };
    g_autofree Texel *texels = g_new(Texel, COUNT);
    g_autofree Grid *heights = grid_create(SURFACE_SIZE, (Wrap){.x = true, .y = desc->kind == SURFACE_LEVEL});
    for (int i = 0; i < COUNT; i++) {
        texels[i] = sample_pixel(desc, i % SURFACE_SIZE, i / SURFACE_SIZE);
        heights->values[i] = texels[i].height;
    }

    g_autofree Grid *near = blur_heights(heights, desc->kind, EDGE_RADIUS);
    g_autofree Grid *wide = blur_heights(heights, desc->kind, CAVITY_RADIUS);
    Surface *surface = g_new(Surface, 1);
    surface->kind = desc->kind;
    for (int i = 0; i < COUNT; i++) {
        Texel texel = texels[i];
        float brightness = wear_brightness(texel.height - near->values[i], texel.height - wide->values[i]);
        surface->pixels[i] = (SurfacePixel){
            .colour = glms_vec3_scale(texel.colour, glm_lerp(brightness, 1, texel.glow)),
            .normal = normal_at(heights, desc->kind, i % SURFACE_SIZE, i / SURFACE_SIZE),
            .gloss = texel.gloss,
            .glow = texel.glow,
            .gap = texel.gap,
        };
    }
    return surface;
}

// Grain hides the steps between so few colours, and the files are a third smaller.
enum { COLOUR_PALETTE = 96, NORMAL_PALETTE = 56 };

bool surface_write(const Surface *surface, const char *stem, GError **error) {
    g_autofree Image *colours = image_create(SURFACE_SIZE, glms_vec3_zero());
    g_autofree Image *normals = image_create(SURFACE_SIZE, glms_vec3_zero());
    for (int i = 0; i < SURFACE_SIZE * SURFACE_SIZE; i++) {
        SurfacePixel pixel = surface->pixels[i];
        colours->pixels[i] = (Pixel){.colour = pixel.colour, .alpha = 1};
        normals->pixels[i] = (Pixel){.colour = advance(glms_vec3_broadcast(0.5f), pixel.normal, 0.5f),
                                     .alpha = 1 - glm_min(pixel.gloss, GREATEST_GLOSS)};
    }
    g_autofree char *colour_path = g_strconcat(stem, ".png", NULL);
    g_autofree char *normal_path = g_strconcat(stem, "-normal.png", NULL);
    return png_file_write_paletted(colours, COLOUR_PALETTE, colour_path, error) &&
           png_file_write_paletted(normals, NORMAL_PALETTE, normal_path, error);
}

bool surface_write_cutout(const Surface *surface, const char *stem, GError **error) {
    const vec3s to_moon = glms_vec3_normalize(xyz(-0.5f, 0.6f, 0.7f));
    g_autofree Image *cutout = image_create(SURFACE_SIZE, glms_vec3_zero());
    for (int i = 0; i < SURFACE_SIZE * SURFACE_SIZE; i++) {
        SurfacePixel pixel = surface->pixels[i];
        float light = 0.5f * (0.55f + 0.68f * saturate(glms_vec3_dot(pixel.normal, to_moon)));
        cutout->pixels[i] = (Pixel){.colour = glms_vec3_scale(pixel.colour, glm_lerp(light, 1, pixel.glow)),
                                    .alpha = 1 - pixel.gap};
    }
    g_autofree char *path = g_strconcat(stem, ".png", NULL);
    return png_file_write_paletted(cutout, FULL_PALETTE, path, error);
}
