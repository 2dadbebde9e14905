#include "gfx/gallery.h"

#include "base/file.h"

#include <string.h>

typedef struct {
    Exhibit exhibit;
    FileStamp stamp;
    bool is_wanted; // since the last sweep
} Entry;

struct Gallery {
    ImageQueue *images;
    ImageFit fit;
    GHashTable *entries; // by path
    size_t bytes_since_sweep;
};

static void destroy_entry(void *entry) {
    texture_destroy(((Entry *)entry)->exhibit.texture);
    g_free(entry);
}

Gallery *gallery_create(ImageQueue *images, ImageFit fit) {
    Gallery *gallery = g_new(Gallery, 1);
    *gallery = (Gallery){.images = images,
                         .fit = fit,
                         .entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, destroy_entry)};
    return gallery;
}

void gallery_destroy(Gallery *gallery) {
    if (!gallery)
        return;
    g_hash_table_unref(gallery->entries);
    g_free(gallery);
}

static const Entry *find(Gallery *gallery, const char *path) {
    Entry *entry = g_hash_table_lookup(gallery->entries, path);
    if (entry)
        entry->is_wanted = true;
    return entry;
}

static const Entry *bring_in(Gallery *gallery, const char *path, GError **error) {
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){.stamp = file_stamp(path), .is_wanted = true};
    g_auto(Mipmaps) picture = {0};
    if (image_queue_take(gallery->images, path, gallery->fit, &picture, error)) {
        entry->exhibit = (Exhibit){texture_of(&picture), picture.aspect};
        gallery->bytes_since_sweep += image_size(&picture.levels[0]);
    }
    g_hash_table_insert(gallery->entries, g_strdup(path), entry);
    return entry;
}

void gallery_expect(Gallery *gallery, const char *path, Leeway *leeway) {
    if (find(gallery, path))
        return;
    if (image_queue_request(gallery->images, path, gallery->fit) && leeway->uploads > 0) {
        leeway->uploads--;
        bring_in(gallery, path, NULL);
    } else {
        leeway->is_unfinished = true;
    }
}

const Exhibit *gallery_get(Gallery *gallery, const char *path) {
    const Entry *entry = find(gallery, path);
    return &(entry ? entry : bring_in(gallery, path, NULL))->exhibit;
}

const Exhibit *gallery_load(Gallery *gallery, const char *path, GError **error) {
    const Entry *entry = find(gallery, path);
    FileStamp stamp = file_stamp(path);
    bool is_good = entry && entry->exhibit.texture && memcmp(&stamp, &entry->stamp, sizeof stamp) == 0;
    return &(is_good ? entry : bring_in(gallery, path, error))->exhibit;
}

static gboolean is_unwanted(G_GNUC_UNUSED void *path, void *data, G_GNUC_UNUSED void *unused) {
    Entry *entry = data;
    bool was_wanted = entry->is_wanted;
    entry->is_wanted = false;
    return !was_wanted;
}

void gallery_sweep(Gallery *gallery, size_t bytes) {
    if (gallery->bytes_since_sweep < bytes)
        return;
    gallery->bytes_since_sweep = 0;
    g_hash_table_foreach_remove(gallery->entries, is_unwanted, NULL);
}
