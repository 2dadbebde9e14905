#include "view/sprite_store.h"

enum { FOR_ANY_MAP = FEATURE_KIND_COUNT, FOR_DRESSING, FOR_BLOWS };

enum { CUTOUT_MAX_SIDE = 1024, SKY_MAX_WIDTH = 4096, SKY_MAX_HEIGHT = 1024, WHOLE_SKY_ASPECT = 8 };

static const struct {
    const char *name;
    int use; // a FeatureKind, or one of the above
} pictures[SPRITE_COUNT] = {
    [SPRITE_GLOW] = {"ui/blot", FOR_ANY_MAP},
    [SPRITE_SPARKS] = {"ui/sparks", FOR_BLOWS},
    [SPRITE_ICONS] = {"ui/icons", FEATURE_ACTOR},
    [SPRITE_SCONCE] = {"props/sconce", FOR_DRESSING},
    [SPRITE_FLAME] = {"props/flame", FOR_DRESSING},
    [SPRITE_BONES] = {"props/bones", FOR_DRESSING},
    [SPRITE_KEY] = {"props/key", FEATURE_KEY},
    [SPRITE_PADLOCK] = {"props/padlock", FEATURE_LOCK},
    [SPRITE_LEVER_WHEEL] = {"props/lever-wheel", FEATURE_SWITCH},
    [SPRITE_LEVER_HANDLE] = {"props/lever-handle", FEATURE_SWITCH},
    [SPRITE_SIGNPOST] = {"props/signpost", FEATURE_SIGN},
    [SPRITE_ALTAR] = {"props/altar", FEATURE_GOAL},
    [SPRITE_SPIKES] = {"props/spikes", FEATURE_TRAP},
    [SPRITE_SPIRAL_STAIR] = {"props/spiral-stair", FEATURE_STAIRS},
    [SPRITE_LAMP] = {"props/lamp", FEATURE_HOUSE},
    [SPRITE_SIGNS + SERVICE_GUILD] = {"props/guild-sign", FEATURE_HOUSE},
    [SPRITE_SIGNS + SERVICE_SHOP] = {"props/shop-sign", FEATURE_HOUSE},
    [SPRITE_SIGNS + SERVICE_INN] = {"props/inn-sign", FEATURE_HOUSE},
    [SPRITE_SIGNS + SERVICE_TEMPLE] = {"props/temple-sign", FEATURE_HOUSE},
};

static unsigned uses_of(const Map *map, bool dressed) {
    unsigned uses = 1U << FOR_ANY_MAP | (unsigned)dressed << FOR_DRESSING;
    for (int i = 0; i < map_feature_count(map); i++)
        uses |= 1U << map_feature(map, i)->kind;
    return uses;
}

static bool holds_sky(const Variants *ceilings) {
    for (int i = 0; i < ceilings->count; i++)
        if (!ceilings->items[i]->path)
            return true;
    return false;
}

static bool shows_sky(const Map *map) {
    for (int i = 0; i < map_feature_count(map); i++)
        if (map_feature(map, i)->kind == FEATURE_PAINT &&
            holds_sky(&map_feature(map, i)->paint[ROLE_CEILING]))
            return true;
    return holds_sky(&map->theme->surfaces[ROLE_CEILING]);
}

// Roofs show only under the sky, but a theme's sconces and litter show anywhere.
static bool has_flat_dressing(const Map *map) {
    const Variants *roles = map->theme->surfaces;
    return shows_sky(map) || roles[ROLE_SCONCE].count > 0 || roles[ROLE_LITTER].count > 0;
}

static Mipmaps fit_within(Image *image, int width, int height) {
    image_resize(image, MIN(image->width, width), MIN(image->height, height));
    return mipmaps_premultiplied(image);
}

static Mipmaps fit_cutout(Image *image) {
    return fit_within(image, CUTOUT_MAX_SIDE, CUTOUT_MAX_SIDE);
}

static Mipmaps fit_sky(Image *image) {
    return fit_within(image, SKY_MAX_WIDTH, SKY_MAX_HEIGHT);
}

Sprites sprites_create(ImageQueue *images, bool dressed) {
    Sprites sprites = {.dressed = dressed,
                       .cutouts = gallery_create(images, fit_cutout),
                       .skies = gallery_create(images, fit_sky)};
    for (int i = 0; i < SPRITE_COUNT; i++)
        sprites.paths[i] = image_queue_path(images, pictures[i].name);
    return sprites;
}

void sprites_clear(Sprites *sprites) {
    gallery_destroy(sprites->cutouts);
    gallery_destroy(sprites->skies);
    *sprites = (Sprites){0};
}

static GPtrArray *paths_for(const Sprites *sprites, const Map *map) {
    GPtrArray *paths = cutouts_of(map, sprites->dressed && has_flat_dressing(map));
    unsigned uses = uses_of(map, sprites->dressed);
    for (int i = 0; i < SPRITE_COUNT; i++)
        if (uses & 1U << pictures[i].use)
            g_ptr_array_add(paths, (void *)sprites->paths[i]);
    return paths;
}

void sprites_expect(Sprites *sprites, const Map *map, Leeway *leeway) {
    if (shows_sky(map))
        gallery_expect(sprites->skies, map->theme->sky->path, leeway);
    g_autoptr(GPtrArray) paths = paths_for(sprites, map);
    for (guint i = 0; i < paths->len; i++)
        gallery_expect(sprites->cutouts, paths->pdata[i], leeway);
}

void sprites_expect_blows(Sprites *sprites, Leeway *leeway) {
    for (int i = 0; i < SPRITE_COUNT; i++)
        if (pictures[i].use == FOR_BLOWS)
            gallery_expect(sprites->cutouts, sprites->paths[i], leeway);
}

bool sprites_load(Sprites *sprites, const Map *map, GError **error) {
    sprites_expect(sprites, map, &(Leeway){0});
    GError *first_error = NULL;
    sprites->sky = NULL;
    if (shows_sky(map)) {
        const Exhibit *sky = gallery_load(sprites->skies, map->theme->sky->path, &first_error);
        sprites->sky = sky->texture;
        sprites->sky_repeats = sky->aspect >= WHOLE_SKY_ASPECT ? 1 : 2;
    }
    g_autoptr(GPtrArray) paths = paths_for(sprites, map);
    for (guint i = 0; i < paths->len; i++)
        gallery_load(sprites->cutouts, paths->pdata[i], first_error ? NULL : &first_error);
    if (first_error)
        g_propagate_error(error, first_error);
    return !first_error;
}

void sprites_sweep(Sprites *sprites) {
    gallery_sweep(sprites->cutouts, 0);
    gallery_sweep(sprites->skies, 0);
}

const Texture *sprites_texture(const Sprites *sprites, Sprite sprite) {
    return gallery_get(sprites->cutouts, sprites->paths[sprite])->texture;
}
