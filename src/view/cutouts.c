#include "view/cutouts.h"

#include "view/guise.h"

enum { CUTOUT_MAX_SIDE = 1024 };

struct Cutouts {
    GHashTable *by_surface;
};

static void add(GPtrArray *pictures, const Surface *picture) {
    if (picture && picture->path && !g_ptr_array_find(pictures, picture, NULL))
        g_ptr_array_add(pictures, (void *)picture);
}

static void add_dressing(GPtrArray *pictures, const Variants *roles, int role_count) {
    for (int role = 0; role < role_count; role++)
        for (int i = 0; role_is_cutout(role) && i < roles[role].count; i++)
            add(pictures, roles[role].items[i]);
}

static GPtrArray *pictures_of(const Map *map, bool dressed) {
    GPtrArray *pictures = g_ptr_array_new();
    if (dressed)
        add_dressing(pictures, map->theme->surfaces, ROLE_COUNT);
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *feature = map_feature(map, i);
        add(pictures, feature->picture);
        if (feature->paint && dressed)
            add_dressing(pictures, feature->paint, PAINTED_ROLE_COUNT);
        for (int j = 0; feature->kind == FEATURE_FIGHT && feature->band && j < MONSTERS_SEEN &&
                        feature->band->rows[0][j];
             j++)
            add(pictures, feature->band->rows[0][j]->picture);
    }
    g_autoptr(GPtrArray) guises = g_ptr_array_new();
    guises_on_map(map, guises);
    for (guint i = 0; i < guises->len; i++)
        add(pictures, g_ptr_array_index(guises, i));
    return pictures;
}

void cutouts_request(ImageQueue *images, const Map *map, bool dressed) {
    g_autoptr(GPtrArray) pictures = pictures_of(map, dressed);
    for (guint i = 0; i < pictures->len; i++)
        image_queue_request_file(images, ((const Surface *)pictures->pdata[i])->path, 0);
}

static void destroy_cutout(void *cutout) {
    texture_destroy(((Cutout *)cutout)->texture);
    g_free(cutout);
}

static Cutout *cutout_of(Image *image) {
    Cutout *cutout = g_new(Cutout, 1);
    cutout->aspect = (float)image->width / (float)image->height;
    image_resize(image, MIN(image->width, CUTOUT_MAX_SIDE), MIN(image->height, CUTOUT_MAX_SIDE));
    cutout->texture = texture_of_sprite(image);
    return cutout;
}

Cutouts *cutouts_load(ImageQueue *images, const Map *map, bool dressed, GError **error) {
    Cutouts *cutouts = g_new(Cutouts, 1);
    cutouts->by_surface = g_hash_table_new_full(NULL, NULL, NULL, destroy_cutout);
    cutouts_request(images, map, dressed);
    g_autoptr(GPtrArray) pictures = pictures_of(map, dressed);
    for (guint i = 0; i < pictures->len; i++) {
        g_auto(Image) image = {0};
        if (image_queue_take_file(images, ((const Surface *)pictures->pdata[i])->path, 0, &image, error))
            g_hash_table_insert(cutouts->by_surface, pictures->pdata[i], cutout_of(&image));
        else
            error = NULL;
    }
    return cutouts;
}

void cutouts_destroy(Cutouts *cutouts) {
    if (!cutouts)
        return;
    g_hash_table_unref(cutouts->by_surface);
    g_free(cutouts);
}

const Cutout *cutouts_find(const Cutouts *cutouts, const Surface *picture) {
    return g_hash_table_lookup(cutouts->by_surface, picture);
}
