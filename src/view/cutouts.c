#include "view/cutouts.h"

#include "view/guise.h"

static void add(GPtrArray *pictures, const Surface *picture) {
    if (picture && picture->path && !g_ptr_array_find(pictures, picture->path, NULL))
        g_ptr_array_add(pictures, (void *)picture->path);
}

static void add_dressing(GPtrArray *pictures, const Variants *roles, int role_count) {
    for (int role = 0; role < role_count; role++)
        for (int i = 0; role_is_cutout(role) && i < roles[role].count; i++)
            add(pictures, roles[role].items[i]);
}

GPtrArray *cutouts_of(const Map *map, bool dressed) {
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

const Cutout *cutouts_find(Gallery *cutouts, const Surface *picture) {
    const Cutout *cutout = picture && picture->path ? gallery_get(cutouts, picture->path) : NULL;
    return cutout && cutout->texture ? cutout : NULL;
}
