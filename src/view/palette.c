#include "view/palette.h"

static void destroy_swatch(void *data) {
    Swatch *swatch = data;
    g_free(swatch->path);
    g_free(swatch->normal_path);
    g_free(swatch);
}

static Swatch *add_swatch(Palette *palette, char *path, char *normal_path) {
    Swatch *swatch = g_new0(Swatch, 1);
    swatch->path = path;
    swatch->normal_path = normal_path;
    g_ptr_array_add(palette->swatches, swatch);
    return swatch;
}

static void add_variants(Palette *palette, const Variants *roles, Role role) {
    for (int i = 0; !role_is_cutout(role) && i < roles[role].count; i++) {
        const Surface *surface = roles[role].items[i];
        if (surface->path && !g_hash_table_contains(palette->by_surface, surface))
            g_hash_table_insert(palette->by_surface, (void *)surface,
                                add_swatch(palette, g_strdup(surface->path), g_strdup(surface->normal_path)));
    }
}

static Fitting fitting_of(const Feature *feature) {
    switch (feature->kind) {
    case FEATURE_GATE:
    case FEATURE_PLATE:
        return FITTING_IRON;
    case FEATURE_STAIRS:
        return feature->leads_up ? FITTING_STAIRWAY_UP : FITTING_STAIRWAY_DOWN;
    case FEATURE_SPINNER:
        return FITTING_SPINNER;
    case FEATURE_TRAP:
        return FITTING_TRAP;
    case FEATURE_SIGN:
        return FITTING_PLAQUE;
    case FEATURE_HOUSE:
        return FITTING_HOUSES + feature->service->kind;
    default:
        return FITTING_COUNT;
    }
}

static void add_fitting(Palette *palette, Fitting fitting, const char *data_folder) {
    static const char *const names[FITTING_COUNT] = {"iron", "stairway-up", "stairway-down", "spinner",
                                                     "trap", "plaque",      "guild",         "shop",
                                                     "inn",  "temple"};
    if (fitting == FITTING_COUNT || palette->fittings[fitting])
        return;
    g_autofree char *stem = g_build_filename(data_folder, "textures", "fixtures", names[fitting], NULL);
    palette->fittings[fitting] =
        add_swatch(palette, g_strconcat(stem, ".png", NULL), g_strconcat(stem, "-normal.png", NULL));
}

Palette *palette_create(const Map *map, const char *data_folder, bool dressed) {
    Palette *palette = g_new0(Palette, 1);
    palette->swatches = g_ptr_array_new_with_free_func(destroy_swatch);
    palette->by_surface = g_hash_table_new(NULL, NULL);
    for (int role = 0; role < ROLE_COUNT; role++)
        if (dressed || role != ROLE_GRATE)
            add_variants(palette, map->theme->surfaces, role);
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *feature = map_feature(map, i);
        add_fitting(palette, fitting_of(feature), data_folder);
        for (int role = 0; feature->kind == FEATURE_PAINT && role < PAINTED_ROLE_COUNT; role++)
            add_variants(palette, feature->paint, role);
    }
    return palette;
}

void palette_destroy(Palette *palette) {
    if (!palette)
        return;
    g_hash_table_unref(palette->by_surface);
    g_ptr_array_unref(palette->swatches);
    g_free(palette);
}

Layer palette_layer(const Palette *palette, const Surface *surface) {
    const Swatch *swatch = g_hash_table_lookup(palette->by_surface, surface);
    return swatch->layer;
}

Layer palette_fitting(const Palette *palette, Fitting fitting) {
    return palette->fittings[fitting]->layer;
}
