#include "gfx/target.h"

#include "base/error.h"

#include <glad/gl.h>
#include <string.h>

static GLuint attach(const Target *target, GLenum attachment, GLenum format, int samples) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static bool create(Target *target, int width, int height, int samples, bool has_depth, GError **error) {
    *target = (Target){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    target->colour = attach(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    if (has_depth)
        target->depth = attach(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    target_clear(target);
    return fail(error, "the graphics driver cannot draw a picture of %dx%d", width, height);
}

bool target_create(Target *target, int width, int height, int samples, GError **error) {
    return create(target, width, height, samples, true, error);
}

bool target_create_flat(Target *target, int width, int height, GError **error) {
    return create(target, width, height, 0, false, error);
}

void target_clear(Target *target) {
    if (target->framebuffer) {
        glDeleteFramebuffers(1, &target->framebuffer);
        glDeleteRenderbuffers(1, &target->colour);
        glDeleteRenderbuffers(1, &target->depth);
    }
    *target = (Target){0};
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void target_copy(const Target *from, const Target *to) {
    target_copy_part(from, to, (TargetPart){0, 0, to->width, to->height});
    target_bind(to);
}

TargetPart target_part(const Target *target, Rect pixels) {
    return (TargetPart){(int)pixels.x, target->height - (int)(pixels.y + pixels.height), (int)pixels.width,
                        (int)pixels.height};
}

void target_copy_part(const Target *from, const Target *to, TargetPart part) {
    int right = part.x + part.width, top = part.y + part.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(part.x, part.y, right, top, part.x, part.y, right, top, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

void target_confine(const TargetPart *part) {
    if (!part) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor(part->x, part->y, part->width, part->height);
}

Image target_read(const Target *target) {
    Image image = image_create(target->width, target->height);
    target_bind(target);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    size_t row_size = (size_t)image.width * IMAGE_CHANNELS;
    uint8_t *row = g_malloc(row_size);
    for (int top = 0, bottom = image.height - 1; top < bottom; top++, bottom--) {
        memcpy(row, image_pixel(&image, 0, top), row_size);
        memcpy(image_pixel(&image, 0, top), image_pixel(&image, 0, bottom), row_size);
        memcpy(image_pixel(&image, 0, bottom), row, row_size);
    }
    g_free(row);
    return image;
}
