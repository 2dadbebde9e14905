#include "audio/sound.h"

#include <string.h>

static bool presence_equal(const Presence *a, const Presence *b) {
    return a->name == b->name && a->key == b->key && a->bearing.pan == b->bearing.pan &&
           a->bearing.loss == b->bearing.loss && a->bearing.is_muffled == b->bearing.is_muffled;
}

bool soundscape_has_same_ambience(const Soundscape *a, const Soundscape *b) {
    return a->ambience == b->ambience &&
           memcmp(&a->ambience_stamp, &b->ambience_stamp, sizeof(FileStamp)) == 0;
}

bool soundscape_equal(const Soundscape *a, const Soundscape *b) {
    for (int i = 0; i < MOST_PRESENCES; i++)
        if (!presence_equal(&a->presences[i], &b->presences[i]))
            return false;
    return a->music == b->music && soundscape_has_same_ambience(a, b) &&
           a->is_ambience_low == b->is_ambience_low &&
           memcmp(&a->volumes, &b->volumes, sizeof a->volumes) == 0;
}

static void clear_sound(void *sound) {
    g_free(((Sound *)sound)->name);
}

GArray *sounds_create(void) {
    GArray *sounds = g_array_new(FALSE, FALSE, sizeof(Sound));
    g_array_set_clear_func(sounds, clear_sound);
    return sounds;
}

void sounds_move(GArray *from, GArray *to) {
    gsize count = 0;
    g_autofree Sound *moved = g_array_steal(from, &count);
    g_array_append_vals(to, moved, (guint)count);
}
