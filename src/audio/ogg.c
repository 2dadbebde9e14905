#include "audio/ogg.h"

#include "base/error.h"

#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum { LOWEST_RATE = 8000, HIGHEST_RATE = 96000, PIECE = 4096 };

// A file of the largest size can hold days of silence.
enum { MOST_CHECKED_SECONDS = 600 };

struct Ogg {
    OggVorbis_File file;
    char *name;
    int channels, rate;
    gint64 position; // the samples read since its start, of all channels
};

static bool fail_as_damaged(const char *name, GError **error) {
    return fail(error, "\"%s\" cannot be read as Ogg Vorbis: export it again from a sound editor", name);
}

// A page's header has its flags, the number of its segments, and then the length of each.
static bool is_last_page(const guint8 *page, size_t size) {
    enum { FLAGS = 5, END_OF_STREAM = 4, SEGMENT_COUNT = 26, HEADER_SIZE = 27 };
    if (size < HEADER_SIZE || memcmp(page, "OggS", 4) != 0 || !(page[FLAGS] & END_OF_STREAM))
        return false;
    size_t header = HEADER_SIZE + page[SEGMENT_COUNT], length = header;
    for (size_t i = HEADER_SIZE; i < MIN(header, size); i++)
        length += page[i];
    return length <= size;
}

static bool has_last_page(const char *bytes, size_t size) {
    for (size_t tail = 1; tail <= size; tail++)
        if (is_last_page((const guint8 *)bytes + size - tail, tail))
            return true;
    return false;
}

bool ogg_is_whole(const char *path, GError **error) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    size_t size = file ? g_mapped_file_get_length(file) : 0;
    return (size > 0 && has_last_page(g_mapped_file_get_contents(file), size)) ||
           fail(error, "%s is %s. Install the game again", path, file ? "damaged" : "missing");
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

// The two ends of a lossy file never quite meet, and would click unless they were lapped. libvorbisfile
// crashes if it laps a file of a single block.
static bool go_round(Ogg *ogg, GError **error) {
    if (ogg->position < (gint64)ogg->rate * ogg->channels)
        return fail(error, "\"%s\" is too short to loop: make it last a second or more", ogg->name);
    ogg->position = 0;
    return ov_pcm_seek_lap(&ogg->file, 0) == 0 || fail_as_damaged(ogg->name, error);
}

bool ogg_read(Ogg *ogg, double seconds, bool loops, GArray *samples, GError **error) {
    int wanted = (int)(seconds * ogg->rate) * ogg->channels;
    while (wanted > 0) {
        gint16 piece[PIECE];
        long bytes = ov_read(&ogg->file, (char *)piece, MIN(wanted, PIECE) * (int)sizeof *piece,
                             G_BYTE_ORDER == G_BIG_ENDIAN, sizeof *piece, true, NULL);
        if (bytes == 0 && !loops)
            break;
        if (bytes < 0)
            return fail_as_damaged(ogg->name, error);
        if (bytes == 0 && !go_round(ogg, error))
            return false;
        int count = (int)(bytes / (long)sizeof *piece);
        g_array_append_vals(samples, piece, count);
        wanted -= count;
        ogg->position += count;
    }
    return true;
}

bool ogg_check(Ogg *ogg, bool loops, GError **error) {
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(gint16));
    for (int second = 0; second < MOST_CHECKED_SECONDS && (second == 0 || samples->len > 0); second++)
        if (!ogg_read(ogg, 1, false, g_array_set_size(samples, 0), error))
            return false;
    return !loops || go_round(ogg, error);
}
