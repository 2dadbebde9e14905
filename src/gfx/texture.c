#include "gfx/texture.h"

#include <glad/gl.h>

static const float ANISOTROPY = 8;

struct Texture {
    GLuint name;
    GLenum target;
    int levels;
    int packed_width, packed_height; // of the picture; 0 unless its mipmaps are packed
};

static void set_sampling(const Texture *texture, const TextureDesc *desc) {
    GLenum target = texture->target;
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, texture->levels - 1);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    GLint filter = desc->unfiltered ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER,
                    texture->levels == 1 ? filter
                    : desc->fine         ? GL_LINEAR_MIPMAP_LINEAR
                                         : GL_LINEAR_MIPMAP_NEAREST);
    if (desc->fine && GLAD_GL_EXT_texture_filter_anisotropic)
        glTexParameterf(target, GL_TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
}

Texture *texture_create(const TextureDesc *desc) {
    Texture *texture = g_new(Texture, 1);
    *texture =
        (Texture){.target = desc->layers ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D,
                  .levels = desc->mipmaps && !desc->packed ? mipmaps_count(desc->width, desc->height) : 1,
                  .packed_width = desc->packed ? desc->width : 0,
                  .packed_height = desc->packed ? desc->height : 0};
    glGenTextures(1, &texture->name);
    texture_bind(texture, 0);
    set_sampling(texture, desc);
    for (int level = 0; level < texture->levels; level++) {
        int width = MAX(desc->width >> level, 1);
        int height = MAX(desc->height >> level, 1) + texture->packed_height / 2;
        if (desc->layers)
            glTexImage3D(texture->target, level, GL_RGBA8, width, height, desc->layers, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, NULL);
        else
            glTexImage2D(texture->target, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    }
    return texture;
}

void texture_destroy(Texture *texture) {
    if (!texture)
        return;
    glDeleteTextures(1, &texture->name);
    g_free(texture);
}

TexturePlace texture_packed_corner(int width, int height, int level) {
    return level > 0 ? (TexturePlace){width - 2 * (width >> level), height} : (TexturePlace){0};
}

static void fill_level(const Texture *texture, int layer, int level, const Image *image) {
    bool is_packed = texture->packed_width > 0;
    TexturePlace at = texture_packed_corner(texture->packed_width, texture->packed_height, level);
    int stored_level = is_packed ? 0 : level;
    if (texture->target == GL_TEXTURE_2D_ARRAY)
        glTexSubImage3D(texture->target, stored_level, at.x, at.y, layer, image->width, image->height, 1,
                        GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    else
        glTexSubImage2D(texture->target, stored_level, at.x, at.y, image->width, image->height, GL_RGBA,
                        GL_UNSIGNED_BYTE, image->pixels);
}

void texture_fill(Texture *texture, int layer, const Mipmaps *picture) {
    texture_bind(texture, 0);
    for (int level = 0; level < (texture->packed_width > 0 ? PACKED_LEVELS : texture->levels); level++)
        fill_level(texture, layer, level, &picture->levels[level]);
}

void texture_patch(Texture *texture, int x, int y, const Image *image) {
    texture_bind(texture, 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, image->width, image->height, GL_RGBA, GL_UNSIGNED_BYTE,
                    image->pixels);
}

Texture *texture_of(const Mipmaps *picture) {
    const Image *image = &picture->levels[0];
    Texture *texture =
        texture_create(&(TextureDesc){.width = image->width, .height = image->height, .mipmaps = true});
    texture_fill(texture, 0, picture);
    return texture;
}

void texture_bind(const Texture *texture, int unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(texture->target, texture->name);
}
