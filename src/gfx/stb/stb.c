// The stb libraries, compiled here so that only the decoders we need exist, with our limits.
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#define STBI_MAX_DIMENSIONS 8192
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#include <zlib.h>

// zlib is several times as quick as stb's own deflate, and packs tighter.
static unsigned char *deflate_quickly(unsigned char *bytes, int size, int *packed_size, int quality) {
    uLongf room = compressBound(size);
    unsigned char *packed = malloc(room);
    if (packed && compress2(packed, &room, bytes, size, 3) != Z_OK) {
        free(packed);
        return NULL;
    }
    *packed_size = (int)room;
    return packed;
}

#define STBIW_ZLIB_COMPRESS deflate_quickly
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb_image_resize.h>

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
