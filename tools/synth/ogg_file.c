#include "ogg_file.h"

#include "base/error.h"
#include "base/file.h"

#include <string.h>
#include <vorbis/vorbisenc.h>

enum { BLOCK = 4096 };

typedef struct {
    vorbis_dsp_state state;
    vorbis_block block;
    ogg_stream_state stream;
    GByteArray *bytes;
} Encoder;

static void take_pages(Encoder *encoder, int (*next_page)(ogg_stream_state *, ogg_page *)) {
    for (ogg_page page; next_page(&encoder->stream, &page);) {
        g_byte_array_append(encoder->bytes, page.header, (guint)page.header_len);
        g_byte_array_append(encoder->bytes, page.body, (guint)page.body_len);
    }
}

static void write_headers(Encoder *encoder) {
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    ogg_packet packets[3];
    vorbis_analysis_headerout(&encoder->state, &comment, &packets[0], &packets[1], &packets[2]);
    for (int i = 0; i < 3; i++)
        ogg_stream_packetin(&encoder->stream, &packets[i]);
    take_pages(encoder, ogg_stream_flush);
    vorbis_comment_clear(&comment);
}

// A count of 0 ends the stream.
static void write_samples(Encoder *encoder, const Track *track, int first, int count) {
    float **buffers = vorbis_analysis_buffer(&encoder->state, BLOCK);
    for (int channel = 0; channel < encoder->state.vi->channels; channel++)
        memcpy(buffers[channel], track->channels[channel] + first, count * sizeof(float));
    vorbis_analysis_wrote(&encoder->state, count);
    while (vorbis_analysis_blockout(&encoder->state, &encoder->block) == 1) {
        vorbis_analysis(&encoder->block, NULL);
        vorbis_bitrate_addblock(&encoder->block);
        for (ogg_packet packet; vorbis_bitrate_flushpacket(&encoder->state, &packet);)
            ogg_stream_packetin(&encoder->stream, &packet);
        take_pages(encoder, ogg_stream_pageout);
    }
}

bool ogg_file_write(const Track *track, Encoding encoding, const char *path, GError **error) {
    vorbis_info info;
    vorbis_info_init(&info);
    if (vorbis_encode_setup_vbr(&info, encoding.channels, RATE, encoding.quality) != 0 ||
        vorbis_encode_ctl(&info, OV_ECTL_LOWPASS_SET, &encoding.top) != 0 ||
        vorbis_encode_setup_init(&info) != 0)
        return fail(error, "The encoder cannot make %s", path);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    Encoder encoder = {.bytes = bytes};
    vorbis_analysis_init(&encoder.state, &info);
    vorbis_block_init(&encoder.state, &encoder.block);
    ogg_stream_init(&encoder.stream, 1);
    write_headers(&encoder);
    for (int first = 0; first < track->length; first += BLOCK)
        write_samples(&encoder, track, first, MIN(BLOCK, track->length - first));
    write_samples(&encoder, track, 0, 0);
    ogg_stream_clear(&encoder.stream);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.state);
    vorbis_info_clear(&info);
    return file_replace(path, bytes->data, bytes->len, error);
}
