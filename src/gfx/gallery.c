#include "gfx/gallery.h"

// Enough for a monster that fills most of a 4K screen.
enum { LONGEST_SIDE = 2048 };

// Below this it is pixel art, which is enlarged here so that it keeps its squares.
enum { SMALL_SIDE = 128, ENLARGED_SIDE = 512 };

struct Gallery {
    ImageQueue *images;
    GHashTable *exhibits; // by path; NULL for one that is only expected
};

static void destroy_exhibit(void *data) {
    Exhibit *exhibit = data;
    if (exhibit)
        texture_destroy(exhibit->texture);
    g_free(exhibit);
}

Gallery *gallery_create(ImageQueue *images) {
    Gallery *gallery = g_new(Gallery, 1);
    *gallery = (Gallery){images, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, destroy_exhibit)};
    return gallery;
}

// Left in the queue, it would be stale when the next gallery asked for it.
static void drop_if_waiting(void *path, void *exhibit, void *images) {
    g_auto(Image) image = {0};
    if (!exhibit)
        image_queue_take_file(images, path, 0, &image, NULL);
}

void gallery_destroy(Gallery *gallery) {
    if (!gallery)
        return;
    g_hash_table_foreach(gallery->exhibits, drop_if_waiting, gallery->images);
    g_hash_table_unref(gallery->exhibits);
    g_free(gallery);
}

void gallery_expect(Gallery *gallery, const char *path) {
    if (g_hash_table_contains(gallery->exhibits, path))
        return;
    image_queue_request_file(gallery->images, path, 0);
    g_hash_table_insert(gallery->exhibits, g_strdup(path), NULL);
}

static Exhibit exhibit_of(Image *image) {
    float shape = (float)image->width / (float)image->height;
    int side = MAX(image->width, image->height);
    if (side <= SMALL_SIDE)
        image_resize(image, image->width * (ENLARGED_SIDE / side), image->height * (ENLARGED_SIDE / side));
    while (MAX(image->width, image->height) > LONGEST_SIDE)
        image_resize(image, MAX(image->width / 2, 1), MAX(image->height / 2, 1));
    return (Exhibit){texture_of_sprite(image), shape};
}

const Exhibit *gallery_get(Gallery *gallery, const char *path) {
    Exhibit *exhibit = g_hash_table_lookup(gallery->exhibits, path);
    if (exhibit)
        return exhibit;
    exhibit = g_new0(Exhibit, 1);
    g_auto(Image) image = {0};
    if (image_queue_take_file(gallery->images, path, 0, &image, NULL))
        *exhibit = exhibit_of(&image);
    g_hash_table_insert(gallery->exhibits, g_strdup(path), exhibit);
    return exhibit;
}
