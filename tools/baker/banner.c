#include "banner.h"

#include "grid.h"
#include "ink.h"
#include "kit.h"

// The model runs from its hem at 0 to its rod at this height, in centimetres.
static const float ROD_HEIGHT = 96;
static const float DRAWING_SPAN = 104;

// Where those two lie on the wall.
static const float HEM_ON_WALL = 0.28f;
static const float ROD_ON_WALL = 1.01f;

enum { SHADOW_BLUR = 6, SHADOW_DROP = 5 };

static void paint_emblem(Sculpture *model) {
    sculpt_paint(model, &MATERIAL_BONE, 0);
    sculpt_plate(model, (Plate){.half_thickness = 20,
                                .outline = POLYGON(xy(-18, 66), xy(-12, 71), xy(-6, 74), xy(0, 75), xy(6, 74),
                                                   xy(12, 71), xy(18, 66), xy(12, 61), xy(6, 58), xy(0, 57),
                                                   xy(-6, 58), xy(-12, 61))});
    for (int tear = -1; tear <= 1; tear++) {
        float x = tear * 8.5f;
        Polygon streak = POLYGON(xy(x - 2, 54), xy(x + 2, 54), xy(x, tear == 0 ? 31 : 42));
        sculpt_plate(model, (Plate){.half_thickness = 20, .outline = streak});
    }
    sculpt_paint(model, &MATERIAL_DARK, 0);
    sculpt_egg(model, xyz(0, 66, 0), xyz(3.8f, 7.6f, 30));
}

static Sculpture *sculpt_banner(void) {
    Sculpture *model = sculpture_create(3);
    kit_rag(model, (Rag){.material = &MATERIAL_RED_CLOTH,
                         .top = ROD_HEIGHT,
                         .top_width = 51,
                         .bottom_width = 55,
                         .folds = 2});
    paint_emblem(model);
    sculpt_part(model, &MATERIAL_IRON, 1);
    for (int side = 0; sculpt_side(model, side); side++) {
        SCULPT_LIMB(model, {-1, ROD_HEIGHT, 3, 1.4f}, {29, ROD_HEIGHT, 3, 1.4f});
        sculpt_ball(model, xyz(29, ROD_HEIGHT, 3), 2.4f);
    }
    return model;
}

static Pixel sample_for_wall(const Image *drawing, int index) {
    int row = index / SURFACE_SIZE;
    vec2s at = surface_point(SURFACE_UPRIGHT, index % SURFACE_SIZE + 0.5f, row + 0.5f);
    float span = (ROD_ON_WALL - HEM_ON_WALL) * DRAWING_SPAN / ROD_HEIGHT;
    float middle = (ROD_ON_WALL + HEM_ON_WALL) / 2;
    return image_sample(drawing, xy(0.5f + (at.x - 0.5f) / span, 0.5f - (at.y - middle) / span));
}

static void cast_shadow(Surface *wall, const Image *drawing) {
    g_autofree Grid *cover = grid_create(SURFACE_SIZE, (Wrap){0});
    for (int i = 0; i < SURFACE_SIZE * SURFACE_SIZE; i++)
        cover->values[i] = sample_for_wall(drawing, i).alpha;
    g_autofree Grid *shadow = grid_blur(cover, SHADOW_BLUR, SHADOW_BLUR);
    for (int i = 0; i < SURFACE_SIZE * SURFACE_SIZE; i++) {
        float darkness = saturate(1.3f * grid_at(shadow, i % SURFACE_SIZE, i / SURFACE_SIZE - SHADOW_DROP));
        wall->pixels[i].colour = glms_vec3_scale(wall->pixels[i].colour, 1 - 0.65f * darkness);
    }
}

void banner_hang_model(Surface *wall, const Sculpture *model) {
    Framing framing = {.size = 512, .centre = xy(0, ROD_HEIGHT / 2), .span = DRAWING_SPAN};
    g_autofree Image *drawing = ink_draw(model, framing);
    g_autofree Image *normals = ink_normals(model, framing);
    cast_shadow(wall, drawing);
    for (int i = 0; i < SURFACE_SIZE * SURFACE_SIZE; i++) {
        Pixel cloth = sample_for_wall(drawing, i);
        SurfacePixel *pixel = &wall->pixels[i];
        pixel->colour = mix(pixel->colour, cloth.colour, cloth.alpha);
        pixel->normal =
            glms_vec3_normalize(mix(pixel->normal, sample_for_wall(normals, i).colour, cloth.alpha));
        pixel->gloss *= 1 - cloth.alpha;
    }
}

void banner_hang(Surface *wall) {
    g_autoptr(Sculpture) model = sculpt_banner();
    banner_hang_model(wall, model);
}
