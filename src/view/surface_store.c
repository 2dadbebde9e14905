#include "view/surface_store.h"

#include "base/file.h"
#include "base/memory.h"
#include "view/relief.h"

#include <string.h>

enum { MOST_LAYERS = MAP_MAX_SURFACES + FITTING_COUNT };

// An array takes all its memory when it is made. So until then only this many swatches are decoded, lest the
// whole palette be held twice.
enum { EARLY_SWATCHES = 4 };

struct SurfaceStore {
    bool with_normals, fine;
    guint least_layers;
    Texture *textures[UNIT_COUNT];
    GPtrArray *held; // for each layer, the signature of what is in it
};

// A swatch that is being brought in.
typedef struct {
    Swatch *swatch;
    char *signature;
    guint layer;
    bool is_held;
    Mipmaps pictures[UNIT_COUNT];
} Arrival;

SurfaceStore *surface_store_create(bool with_normals, bool fine, int least_layers) {
    SurfaceStore *store = g_new(SurfaceStore, 1);
    *store = (SurfaceStore){.with_normals = with_normals,
                            .fine = fine,
                            .least_layers = (guint)least_layers,
                            .held = g_ptr_array_new_with_free_func(g_free)};
    return store;
}

void surface_store_destroy(SurfaceStore *store) {
    if (!store)
        return;
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        texture_destroy(store->textures[unit]);
    g_ptr_array_unref(store->held);
    g_free(store);
}

static Mipmaps fit_surface(Image *image) {
    image_resize(image, SURFACE_SIDE, SURFACE_SIDE);
    return mipmaps_of(image);
}

static Mipmaps fit_relief(Image *image) {
    Mipmaps normals = fit_surface(image);
    relief_squeeze(&normals);
    return normals;
}

static ImageFit fit_for(const SurfaceStore *store, int unit) {
    return unit == UNIT_NORMALS && !store->fine ? fit_relief : fit_surface;
}

static int unit_count(const SurfaceStore *store) {
    return store->with_normals ? UNIT_COUNT : 1;
}

// NULL if it has none.
static const char *path_for(const Swatch *swatch, int unit) {
    return unit == UNIT_COLOURS ? swatch->path : swatch->normal_path;
}

static void request(const SurfaceStore *store, ImageQueue *images, const Swatch *swatch) {
    for (int unit = 0; unit < unit_count(store) && path_for(swatch, unit); unit++)
        image_queue_request(images, path_for(swatch, unit), fit_for(store, unit));
}

static char *signature_of(const Swatch *swatch) {
    FileStamp stamps[] = {file_stamp(swatch->path),
                          swatch->normal_path ? file_stamp(swatch->normal_path) : (FileStamp){0}};
    g_autofree char *encoded = g_base64_encode((const guchar *)stamps, sizeof stamps);
    return g_strconcat(encoded, swatch->path, NULL);
}

// An array cannot grow, so a larger palette starts afresh.
static bool find_layer(const SurfaceStore *store, const Palette *palette, const char *signature,
                       guint *layer) {
    for (guint i = 0; palette->swatches->len <= store->held->len && i < store->held->len; i++) {
        if (g_strcmp0(store->held->pdata[i], signature) == 0) {
            *layer = i;
            return true;
        }
    }
    return false;
}

void surface_store_request(const SurfaceStore *store, ImageQueue *images, const Palette *palette) {
    guint count = store->held->len > 0 ? palette->swatches->len : MIN(palette->swatches->len, EARLY_SWATCHES);
    for (guint i = 0; i < count; i++) {
        const Swatch *swatch = g_ptr_array_index(palette->swatches, i);
        g_autofree char *signature = signature_of(swatch);
        if (!find_layer(store, palette, signature, &(guint){0}))
            request(store, images, swatch);
    }
}

static Mipmaps plain_picture(const SurfaceStore *store, int unit) {
    static const uint8_t colours[UNIT_COUNT][IMAGE_CHANNELS] = {
        [UNIT_COLOURS] = {110, 110, 110, 255}, [UNIT_NORMALS] = {128, 128, 255, 255}};
    Image image = image_create(SURFACE_SIDE, SURFACE_SIDE);
    for (size_t i = 0; i < image_size(&image); i += IMAGE_CHANNELS)
        memcpy(image.pixels + i, colours[unit], IMAGE_CHANNELS);
    return fit_for(store, unit)(&image);
}

// Waits for its pictures, unless it has them. One that is missing or cannot be read is made plain.
static void decode(const SurfaceStore *store, ImageQueue *images, Arrival *arrival, GError **first_error) {
    for (int unit = 0; !arrival->is_held && unit < unit_count(store); unit++) {
        const char *path = path_for(arrival->swatch, unit);
        Mipmaps *picture = &arrival->pictures[unit];
        if (picture->count == 0 && !(path && image_queue_take(images, path, fit_for(store, unit), picture,
                                                              *first_error ? NULL : first_error)))
            *picture = plain_picture(store, unit);
    }
}

static bool is_relief(const SurfaceStore *store, int unit) {
    return fit_for(store, unit) == fit_relief;
}

static void make_arrays(SurfaceStore *store, guint layers) {
    TextureDesc whole = {SURFACE_SIDE,    SURFACE_SIDE,        (int)layers,
                         .mipmaps = true, .fine = store->fine, .packed = !store->fine};
    TextureDesc relief = {SURFACE_SIDE / IMAGE_CHANNELS, SURFACE_SIDE * 3 / 2, (int)layers,
                          .unfiltered = true};
    g_ptr_array_set_size(store->held, (int)layers);
    for (int unit = 0; unit < unit_count(store); unit++) {
        texture_destroy(store->textures[unit]);
        store->textures[unit] = texture_create(is_relief(store, unit) ? &relief : &whole);
    }
}

static void clear_pictures(Arrival *arrival) {
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        mipmaps_clear(&arrival->pictures[unit]);
}

static void upload(SurfaceStore *store, Arrival *arrival) {
    Mipmaps *normals = &arrival->pictures[UNIT_NORMALS];
    if (store->with_normals && is_relief(store, UNIT_NORMALS)) {
        Image bytes = relief_split(normals, &arrival->pictures[UNIT_COLOURS]);
        mipmaps_clear(normals);
        *normals = (Mipmaps){.levels = {bytes}, .count = 1};
    }
    for (int unit = 0; unit < unit_count(store); unit++)
        texture_fill(store->textures[unit], (int)arrival->layer, &arrival->pictures[unit]);
    clear_pictures(arrival);
}

static void assign_layers(SurfaceStore *store, Arrival *arrivals, guint count) {
    bool is_wanted[MOST_LAYERS] = {0};
    for (Arrival *next = arrivals; next < arrivals + count; next++)
        is_wanted[next->layer] |= next->is_held;
    guint spare = 0;
    for (Arrival *next = arrivals; next < arrivals + count; next++) {
        if (!next->is_held) {
            while (is_wanted[spare])
                spare++;
            next->layer = spare++;
            g_free(store->held->pdata[next->layer]);
            store->held->pdata[next->layer] = g_steal_pointer(&next->signature);
        }
        next->swatch->layer = (Layer)next->layer;
    }
}

// Each picture is freed as soon as it is in, so that the next can be decoded into its memory.
static void place(SurfaceStore *store, ImageQueue *images, Arrival *arrivals, guint count,
                  GError **first_error) {
    bool must_grow = count > store->held->len;
    if (must_grow)
        make_arrays(store, MAX(count, store->least_layers));
    assign_layers(store, arrivals, count);
    for (guint i = 0, requested = 0; i < count; i++) {
        for (; requested < MIN(count, i + EARLY_SWATCHES); requested++)
            if (!arrivals[requested].is_held && arrivals[requested].pictures[UNIT_COLOURS].count == 0)
                request(store, images, arrivals[requested].swatch);
        decode(store, images, &arrivals[i], first_error);
        if (!arrivals[i].is_held)
            upload(store, &arrivals[i]);
    }
    if (must_grow)
        memory_give_back();
}

bool surface_store_take(SurfaceStore *store, ImageQueue *images, Palette *palette, bool or_grey,
                        GError **error) {
    guint count = palette->swatches->len;
    g_assert(count <= MOST_LAYERS);
    Arrival arrivals[MOST_LAYERS] = {0};
    for (guint i = 0; i < count; i++) {
        Arrival *next = &arrivals[i];
        next->swatch = g_ptr_array_index(palette->swatches, i);
        next->signature = signature_of(next->swatch);
        next->is_held = find_layer(store, palette, next->signature, &next->layer);
    }
    surface_store_request(store, images, palette);
    GError *first_error = NULL;
    bool must_try_first = !or_grey && store->held->len > 0;
    for (guint i = 0; must_try_first && i < count; i++)
        decode(store, images, &arrivals[i], &first_error);
    if (!first_error)
        place(store, images, arrivals, count, &first_error);
    for (guint i = 0; i < count; i++) {
        g_free(arrivals[i].signature);
        clear_pictures(&arrivals[i]);
    }
    if (first_error)
        g_propagate_error(error, first_error);
    return !first_error;
}

void surface_store_bind(const SurfaceStore *store) {
    for (int unit = 0; unit < UNIT_COUNT && store->textures[unit]; unit++)
        texture_bind(store->textures[unit], unit);
}
