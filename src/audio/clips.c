#include "audio/clips.h"

#include "base/rng.h"
#include "load/world_files.h"

#include <string.h>

enum { MOST_VARIANTS = 9 };

typedef struct {
    char *paths[MOST_VARIANTS];
    Clip clips[MOST_VARIANTS];
    int count, latest;
    bool has_failed; // and that has been told
} Effect;

struct Clips {
    char *folder;
    GHashTable *effects; // from a name
    Rng rng;
};

static void destroy_effect(void *pointer) {
    Effect *effect = pointer;
    for (int i = 0; i < effect->count; i++) {
        g_free(effect->paths[i]);
        clip_clear(&effect->clips[i]);
    }
    g_free(effect);
}

static Effect *effect_for(Clips *clips, const char *name) {
    Effect *effect = g_hash_table_lookup(clips->effects, name);
    if (!effect)
        g_hash_table_insert(clips->effects, g_strdup(name), effect = g_new0(Effect, 1));
    return effect;
}

static void add_file(Clips *clips, const char *file) {
    size_t length = strlen(file) - strlen(".ogg");
    bool is_variant = length > 2 && file[length - 2] == '-' && g_ascii_isdigit(file[length - 1]);
    g_autofree char *name = g_strndup(file, is_variant ? length - 2 : length);
    Effect *effect = effect_for(clips, name);
    if (effect->count < MOST_VARIANTS)
        effect->paths[effect->count++] = g_build_filename(clips->folder, file, NULL);
}

Clips *clips_create(const char *folder) {
    Clips *clips = g_new0(Clips, 1);
    clips->folder = g_strdup(folder);
    clips->effects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, destroy_effect);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (const char *file; listing && (file = g_dir_read_name(listing));)
        if (g_str_has_suffix(file, ".ogg"))
            g_ptr_array_add(files, g_strdup(file));
    world_files_sort(files);
    for (guint i = 0; i < files->len; i++)
        add_file(clips, g_ptr_array_index(files, i));
    return clips;
}

void clips_destroy(Clips *clips) {
    g_hash_table_unref(clips->effects);
    g_free(clips->folder);
    g_free(clips);
}

bool clips_has(const Clips *clips, const char *name) {
    return g_hash_table_contains(clips->effects, name);
}

const Clip *clips_pick(Clips *clips, const char *name, GError **error) {
    Effect *effect = effect_for(clips, name);
    if (effect->count == 0)
        effect->paths[effect->count++] = g_strdup_printf("%s/%s.ogg", clips->folder, name);
    if (effect->count > 1)
        effect->latest = (effect->latest + 1 + rng_below(&clips->rng, effect->count - 1)) % effect->count;
    Clip *clip = &effect->clips[effect->latest];
    const char *path = effect->paths[effect->latest];
    GError **untold = effect->has_failed ? NULL : error;
    if (clip->buffer || (ogg_is_whole(path, untold) && clip_load(clip, path, untold)))
        return clip;
    effect->has_failed = true;
    return NULL;
}
