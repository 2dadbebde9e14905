#include "view/surface_store.h"

#include "base/file.h"
#include "base/memory.h"

#include <string.h>

enum { MOST_LAYERS = MAP_MAX_SURFACES + FITTING_COUNT };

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

static void fit_surface(Image *image) {
    image_resize(image, SURFACE_SIDE, SURFACE_SIDE);
}

static void request(ImageQueue *images, const Swatch *swatch, bool with_normals) {
    image_queue_request(images, swatch->path, fit_surface);
    if (with_normals && swatch->normal_path)
        image_queue_request(images, swatch->normal_path, fit_surface);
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
    for (guint i = 0; i < palette->swatches->len; i++) {
        const Swatch *swatch = g_ptr_array_index(palette->swatches, i);
        g_autofree char *signature = signature_of(swatch);
        if (!find_layer(store, palette, signature, &(guint){0}))
            request(images, swatch, store->with_normals);
    }
}

// With no path, it is the plain colour.
static bool take_image(ImageQueue *images, const char *path, Mipmaps *picture,
                       const uint8_t plain[IMAGE_CHANNELS], GError **error) {
    if (path && image_queue_take(images, path, fit_surface, picture, *error ? NULL : error))
        return true;
    Image image = image_create(SURFACE_SIDE, SURFACE_SIDE);
    for (size_t i = 0; i < image_size(&image); i += IMAGE_CHANNELS)
        memcpy(image.pixels + i, plain, IMAGE_CHANNELS);
    *picture = mipmaps_of(&image, NULL);
    return !path;
}

static bool decode(const SurfaceStore *store, ImageQueue *images, Arrival *arrivals, guint count,
                   GError **error) {
    static const uint8_t grey[] = {110, 110, 110, 255};
    static const uint8_t flat[] = {128, 128, 255, 255};
    GError *first_error = NULL;
    bool is_sound = true;
    for (Arrival *next = arrivals; next < arrivals + count; next++) {
        if (!next->is_held)
            is_sound &=
                take_image(images, next->swatch->path, &next->pictures[UNIT_COLOURS], grey, &first_error);
        if (!next->is_held && store->with_normals)
            is_sound &= take_image(images, next->swatch->normal_path, &next->pictures[UNIT_NORMALS], flat,
                                   &first_error);
    }
    if (first_error)
        g_propagate_error(error, first_error);
    return is_sound;
}

// Each picture is freed as it goes, and handed back before the next array is made, to keep the peak of memory
// low.
static void upload(SurfaceStore *store, int unit, Arrival *arrivals, guint count, bool must_grow) {
    if (must_grow) {
        texture_destroy(store->textures[unit]);
        store->textures[unit] = texture_create(&(TextureDesc){
            SURFACE_SIDE, SURFACE_SIDE, .layers = (int)store->held->len, .mipmaps = true, .fine = store->fine,
            .packed = !store->fine, .unfiltered = !store->fine && unit == UNIT_NORMALS});
    }
    for (Arrival *next = arrivals; next < arrivals + count; next++) {
        if (!next->is_held)
            texture_fill(store->textures[unit], (int)next->layer, &next->pictures[unit]);
        mipmaps_clear(&next->pictures[unit]);
    }
    if (must_grow)
        memory_give_back();
}

static void place(SurfaceStore *store, Arrival *arrivals, guint count) {
    bool must_grow = count > store->held->len;
    if (must_grow)
        g_ptr_array_set_size(store->held, (int)MAX(count, store->least_layers));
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
    upload(store, UNIT_COLOURS, arrivals, count, must_grow);
    if (store->with_normals)
        upload(store, UNIT_NORMALS, arrivals, count, must_grow);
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
    bool is_sound = decode(store, images, arrivals, count, error);
    if (is_sound || or_grey)
        place(store, arrivals, count);
    for (guint i = 0; i < count; i++) {
        g_free(arrivals[i].signature);
        for (int unit = 0; unit < UNIT_COUNT; unit++)
            mipmaps_clear(&arrivals[i].pictures[unit]);
    }
    return is_sound;
}

void surface_store_bind(const SurfaceStore *store) {
    for (int unit = 0; unit < UNIT_COUNT && store->textures[unit]; unit++)
        texture_bind(store->textures[unit], unit);
}
