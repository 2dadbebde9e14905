#include "gfx/png.h"

#include <zlib.h>

enum { RGB = 3, BAND_ROWS = 90, FILTER_UP = 2 };

// The next level takes up to half as long again, to save 3%.
enum { EFFORT = 2, MEMORY_LEVEL = 8 };

typedef struct {
    const Image *image;
    int top, rows;
    GByteArray *packed;
    uLong checksum; // of the rows as they were before packing
} Band;

static size_t row_size(const Image *image) {
    return 1 + (size_t)image->width * RGB;
}

// Trying each of the five filters on each row would take as long as the packing, and save little.
static void filter_row(const Image *image, int y, uint8_t *restrict row) {
    const uint8_t *pixel = image_pixel(image, 0, y);
    const uint8_t *above = image_pixel(image, 0, MAX(y - 1, 0));
    uint8_t mask = y > 0 ? 0xff : 0;
    *row++ = FILTER_UP;
    for (int left = image->width; left > 0; left--, pixel += IMAGE_CHANNELS, above += IMAGE_CHANNELS)
        for (int channel = 0; channel < RGB; channel++)
            *row++ = (uint8_t)(pixel[channel] - (above[channel] & mask));
}

static void pack(z_stream *stream, int flush, GByteArray *packed) {
    uint8_t piece[16384];
    do {
        stream->next_out = piece;
        stream->avail_out = sizeof piece;
        deflate(stream, flush);
        g_byte_array_append(packed, piece, (guint)(sizeof piece - stream->avail_out));
    } while (stream->avail_out == 0);
}

static void pack_band(void *data, G_GNUC_UNUSED void *unused) {
    Band *band = data;
    z_stream stream = {0};
    if (deflateInit2(&stream, EFFORT, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        g_error("zlib is out of memory");
    uInt size = (uInt)row_size(band->image);
    uint8_t *row = g_malloc(size);
    for (int y = band->top; y < band->top + band->rows; y++) {
        filter_row(band->image, y, row);
        band->checksum = adler32(band->checksum, row, size);
        stream.next_in = row;
        stream.avail_in = size;
        pack(&stream, Z_NO_FLUSH, band->packed);
    }
    // A flush ends on a whole byte, so the next band can follow it.
    pack(&stream, band->top + band->rows == band->image->height ? Z_FINISH : Z_SYNC_FLUSH, band->packed);
    deflateEnd(&stream);
    g_free(row);
}

static void add_number(GByteArray *png, uLong number) {
    uint32_t bytes = GUINT32_TO_BE((uint32_t)number);
    g_byte_array_append(png, (const uint8_t *)&bytes, sizeof bytes);
}

static void add_chunk(GByteArray *png, const char *type, const void *bytes, guint size) {
    add_number(png, size);
    guint start = png->len;
    g_byte_array_append(png, (const uint8_t *)type, 4);
    g_byte_array_append(png, bytes, size);
    add_number(png, crc32(0, png->data + start, png->len - start));
}

static GByteArray *begin_file(const Image *image) {
    static const uint8_t signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    static const uint8_t eight_bit_colour[] = {8, 2, 0, 0, 0};
    static const uint8_t zlib_heading[] = {0x78, 0x5e};
    g_autoptr(GByteArray) heading = g_byte_array_new();
    add_number(heading, (uLong)image->width);
    add_number(heading, (uLong)image->height);
    g_byte_array_append(heading, eight_bit_colour, sizeof eight_bit_colour);
    GByteArray *png = g_byte_array_append(g_byte_array_new(), signature, sizeof signature);
    add_chunk(png, "IHDR", heading->data, heading->len);
    add_chunk(png, "IDAT", zlib_heading, sizeof zlib_heading);
    return png;
}

GByteArray *png_encode(const Image *image) {
    int count = (image->height + BAND_ROWS - 1) / BAND_ROWS;
    Band *bands = g_new(Band, count);
    uLong checksum = adler32(0, NULL, 0);
    GThreadPool *workers = g_thread_pool_new(pack_band, NULL, (int)g_get_num_processors(), FALSE, NULL);
    for (int i = 0; i < count; i++) {
        bands[i] = (Band){image, i * BAND_ROWS, MIN(BAND_ROWS, image->height - i * BAND_ROWS),
                          g_byte_array_new(), checksum};
        g_thread_pool_push(workers, &bands[i], NULL);
    }
    g_thread_pool_free(workers, FALSE, TRUE);
    GByteArray *png = begin_file(image);
    for (Band *band = bands; band < bands + count; band++) {
        checksum = adler32_combine(checksum, band->checksum, (z_off_t)row_size(image) * band->rows);
        if (band == bands + count - 1)
            add_number(band->packed, checksum);
        add_chunk(png, "IDAT", band->packed->data, band->packed->len);
        g_byte_array_unref(band->packed);
    }
    g_free(bands);
    add_chunk(png, "IEND", NULL, 0);
    return png;
}
