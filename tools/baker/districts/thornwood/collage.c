#include "collage.h"

#include "palette.h"

static const float INK_WIDTH = 0.0028f;
static const float SHADOW_WIDTH = 0.014f;
static const float SHADOW_DROP = 0.008f;

// The shadows are drawn, so little need be added for cavities.
static const float KEPT_EXACT = 0.7f;

Collage *collage_create(SurfaceKind kind, Texel ground) {
    Collage *collage = g_new(Collage, 1);
    collage->kind = kind;
    for (int i = 0; i < COLLAGE_SIZE * COLLAGE_SIZE; i++)
        collage->texels[i] = ground;
    return collage;
}

static vec2s point_of(const Collage *collage, int column, int row) {
    return surface_point(collage->kind, (column + 0.5f) / 2, (row + 0.5f) / 2);
}

static int wrapped(int place) {
    return (place % COLLAGE_SIZE + COLLAGE_SIZE) % COLLAGE_SIZE;
}

static void cover(Texel *texel, const Scrap *scrap, vec2s at, vec2s toward_shadow) {
    Texel look = {0};
    float inside = scrap->form(scrap, at, &look);
    if (inside > 0) {
        look.height += scrap->height;
        look.glow = KEPT_EXACT;
        look.colour = mix(look.colour, rgb(COLOUR_INK), inside < INK_WIDTH ? 0.62f : 0);
        *texel = look;
    } else if (inside > -SHADOW_WIDTH - SHADOW_DROP &&
               scrap->form(scrap, glms_vec2_sub(at, toward_shadow), &look) > -0.2f * SHADOW_WIDTH) {
        texel->colour = glms_vec3_mul(texel->colour, xyz(0.68f, 0.64f, 0.78f));
    }
}

void collage_lay(Collage *collage, Scrap scrap) {
    vec2s along = polar(1, scrap.turns), across = xy(-along.y, along.x);
    vec2s reach = glms_vec2_adds(scrap.reach, SHADOW_WIDTH + SHADOW_DROP);
    float height = surface_height(collage->kind);
    int columns = (int)((fabsf(along.x) * reach.x + fabsf(across.x) * reach.y) * COLLAGE_SIZE);
    int rows = (int)((fabsf(along.y) * reach.x + fabsf(across.y) * reach.y) * COLLAGE_SIZE / height);
    int middle_column = (int)(scrap.centre.x * COLLAGE_SIZE);
    int middle_row = (int)((1 - scrap.centre.y / height) * COLLAGE_SIZE);
    vec2s toward_shadow = xy(-SHADOW_DROP * along.y, -SHADOW_DROP * across.y);
    for (int row = middle_row - rows; row <= middle_row + rows; row++) {
        if (collage->kind == SURFACE_UPRIGHT && row != wrapped(row))
            continue;
        for (int column = middle_column - columns; column <= middle_column + columns; column++) {
            vec2s offset = glms_vec2_sub(point_of(collage, column, row), scrap.centre);
            vec2s at = xy(glms_vec2_dot(offset, along), glms_vec2_dot(offset, across));
            if (fabsf(at.x) < reach.x && fabsf(at.y) < reach.y)
                cover(&collage->texels[wrapped(row) * COLLAGE_SIZE + wrapped(column)], &scrap, at,
                      toward_shadow);
        }
    }
}

void collage_wash(Collage *collage, Texel (*wash)(Texel texel, vec2s at)) {
    for (int i = 0; i < COLLAGE_SIZE * COLLAGE_SIZE; i++)
        collage->texels[i] = wash(collage->texels[i], point_of(collage, i % COLLAGE_SIZE, i / COLLAGE_SIZE));
}

static Texel collage_texel(const void *design, vec2s at) {
    const Collage *collage = design;
    int row = (int)((1 - at.y / surface_height(collage->kind)) * COLLAGE_SIZE);
    return collage->texels[wrapped(row) * COLLAGE_SIZE + wrapped((int)(at.x * COLLAGE_SIZE))];
}

void collage_press(const Collage *collage, Surface *surface) {
    g_autofree Surface *pressed = surface_create(&(SurfaceDesc){collage->kind, collage_texel, collage});
    *surface = *pressed;
}

Texel collage_blank_texel(G_GNUC_UNUSED const void *design, G_GNUC_UNUSED vec2s at) {
    return (Texel){0};
}
