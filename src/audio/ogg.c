#include "audio/ogg.h"

#include "base/error.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum { LOWEST_RATE = 8000, HIGHEST_RATE = 96000, PIECE = 4096 };

struct Ogg {
    OggVorbis_File file;
    char *name;
    int channels, rate;
};

static bool fail_as_damaged(const char *name, GError **error) {
    return fail(error, "\"%s\" cannot be read as Ogg Vorbis: export it again from a sound editor", name);
}

Ogg *ogg_open(const char *path, GError **error) {
    g_autoptr(Ogg) ogg = g_new0(Ogg, 1);
    ogg->name = g_filename_display_basename(path);
    if (ov_fopen(path, &ogg->file) != 0 || ov_streams(&ogg->file) != 1 || ov_pcm_total(&ogg->file, -1) <= 0) {
        fail_as_damaged(ogg->name, error);
        return NULL;
    }
    const vorbis_info *info = ov_info(&ogg->file, -1);
    if (info->channels > 2 || info->rate < LOWEST_RATE || info->rate > HIGHEST_RATE) {
        fail(error, "\"%s\" must be mono or stereo, at %d to %d Hz: export it again from a sound editor",
             ogg->name, LOWEST_RATE, HIGHEST_RATE);
        return NULL;
    }
    ogg->channels = info->channels;
    ogg->rate = (int)info->rate;
    return g_steal_pointer(&ogg);
}

void ogg_close(Ogg *ogg) {
    if (!ogg)
        return;
    ov_clear(&ogg->file);
    g_free(ogg->name);
    g_free(ogg);
}

int ogg_channels(const Ogg *ogg) {
    return ogg->channels;
}

int ogg_rate(const Ogg *ogg) {
    return ogg->rate;
}

bool ogg_read(Ogg *ogg, double seconds, bool loops, GArray *samples, GError **error) {
    int wanted = (int)(seconds * ogg->rate) * ogg->channels;
    for (bool is_rewound = false; wanted > 0;) {
        gint16 piece[PIECE];
        long bytes = ov_read(&ogg->file, (char *)piece, MIN(wanted, PIECE) * (int)sizeof *piece,
                             G_BYTE_ORDER == G_BIG_ENDIAN, sizeof *piece, true, NULL);
        if (bytes == 0 && !loops)
            break;
        // The two ends of a lossy file never quite meet, and would click unless they were lapped.
        if (bytes < 0 || (bytes == 0 && (is_rewound || ov_pcm_seek_lap(&ogg->file, 0) != 0)))
            return fail_as_damaged(ogg->name, error);
        is_rewound = bytes == 0;
        int count = (int)(bytes / (long)sizeof *piece);
        g_array_append_vals(samples, piece, count);
        wanted -= count;
    }
    return true;
}
