#include "ui/canvas.h"

#include "gfx/gfx.h"
#include "gfx/glyph_cache.h"

#include <cglm/struct.h>

static const float LAYOUT_WIDTH = 1280;
static const float LAYOUT_HEIGHT = 720;

static const char *const art_names[ART_COUNT] = {
    [ART_PANEL] = "ui/panel", [ART_COMPASS] = "ui/compass", [ART_COMPASS_ROSE] = "ui/compass-rose",
    [ART_GEM] = "ui/gem",     [ART_ARROW] = "ui/arrow",     [ART_BLOT] = "ui/blot",
};

static const char *const font_files[TYPEFACE_COUNT] = {"EBGaramond12-Regular.otf", "EBGaramond12-Italic.otf"};

struct Canvas {
    Batch *batch;
    GlyphCache *glyphs;
    Font *fonts[TYPEFACE_COUNT];
    Texture *art[ART_COUNT];
    Screen screen;
};

Screen screen_of_pixels(int width, int height) {
    float scale = glm_min(MAX(width, 1) / LAYOUT_WIDTH, MAX(height, 1) / LAYOUT_HEIGHT);
    return (Screen){.width = width / scale, .height = height / scale, .scale = scale};
}

void canvas_request_images(ImageQueue *images) {
    for (int i = 0; i < ART_COUNT; i++)
        image_queue_request(images, art_names[i]);
}

static bool load_files(Canvas *canvas, const char *data_folder, ImageQueue *images, GError **error) {
    for (int i = 0; i < TYPEFACE_COUNT; i++) {
        g_autofree char *path = g_build_filename(data_folder, "fonts", font_files[i], NULL);
        canvas->fonts[i] = font_load(path, error);
        if (!canvas->fonts[i])
            return false;
    }
    for (int i = 0; i < ART_COUNT; i++) {
        canvas->art[i] = texture_load_sprite(images, art_names[i], error);
        if (!canvas->art[i])
            return false;
    }
    return true;
}

Canvas *canvas_create(const char *data_folder, ImageQueue *images, Batch *batch, GError **error) {
    Canvas *canvas = g_new0(Canvas, 1);
    canvas->batch = batch;
    canvas->glyphs = glyph_cache_create(batch);
    if (load_files(canvas, data_folder, images, error))
        return canvas;
    canvas_destroy(canvas);
    return NULL;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas)
        return;
    for (int i = 0; i < TYPEFACE_COUNT; i++)
        font_destroy(canvas->fonts[i]);
    for (int i = 0; i < ART_COUNT; i++)
        texture_destroy(canvas->art[i]);
    glyph_cache_destroy(canvas->glyphs);
    g_free(canvas);
}

void canvas_begin(Canvas *canvas, int width, int height) {
    canvas->screen = screen_of_pixels(width, height);
    mat4s pixels = glms_ortho(0, (float)width, (float)height, 0, -1, 1);
    gfx_set_mode(GFX_OVERLAY);
    batch_begin(canvas->batch, &pixels);
}

void canvas_end(Canvas *canvas) {
    batch_flush(canvas->batch);
}

Screen canvas_screen(const Canvas *canvas) {
    return canvas->screen;
}

vec4s paint(unsigned hex, float opacity) {
    return glms_vec4_scale(glms_vec4(rgb(hex), 1), opacity);
}

static BatchQuad upright_quad(const Texture *texture, Rect source, Rect pixels, vec4s left, vec4s right) {
    BatchQuad quad = {.texture = texture, .source = source, .colours = {left, left, right, right}};
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec2s corner = rect_corner(pixels, i);
        quad.corners[i] = (vec3s){{corner.x, corner.y, 0}};
    }
    return quad;
}

static Rect in_pixels(const Canvas *canvas, Rect rect) {
    float scale = canvas->screen.scale;
    return (Rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

// A line keeps its thickness wherever it falls; anything larger keeps its ends, so that neighbours meet.
static float snapped_length(float start, float length) {
    return length < 4 ? glm_max(roundf(length), 1) : roundf(start + length) - roundf(start);
}

void canvas_gradient(Canvas *canvas, Rect rect, vec4s left, vec4s right) {
    Rect exact = in_pixels(canvas, rect);
    Rect snapped = {roundf(exact.x), roundf(exact.y), snapped_length(exact.x, exact.width),
                    snapped_length(exact.y, exact.height)};
    BatchQuad quad =
        upright_quad(glyph_cache_texture(canvas->glyphs), glyph_cache_white(), snapped, left, right);
    batch_add(canvas->batch, &quad);
}

void canvas_fill(Canvas *canvas, Rect rect, vec4s colour) {
    canvas_gradient(canvas, rect, colour, colour);
}

void canvas_stamp(Canvas *canvas, const Stamp *stamp) {
    Rect pixels = in_pixels(canvas, stamp->place);
    Rect source = stamp->source.width > 0 ? stamp->source : WHOLE_TEXTURE;
    BatchQuad quad = upright_quad(canvas->art[stamp->art], source, pixels, stamp->colour, stamp->colour);
    vec3s centre = {{pixels.x + pixels.width / 2, pixels.y + pixels.height / 2, 0}};
    for (int i = 0; i < QUAD_CORNERS && stamp->rotation != 0; i++) {
        vec3s arm =
            glms_vec3_rotate(glms_vec3_sub(quad.corners[i], centre), glm_rad(stamp->rotation), GLMS_ZUP);
        quad.corners[i] = glms_vec3_add(centre, arm);
    }
    batch_add(canvas->batch, &quad);
}

Font *canvas_font(const Canvas *canvas, Typeface typeface) {
    return canvas->fonts[typeface];
}

void canvas_glyph(Canvas *canvas, const GlyphStamp *stamp) {
    float scale = canvas->screen.scale;
    // A glyph starts on a whole pixel, and is shifted within its picture by thirds, so that spacing stays
    // even.
    float x = roundf(stamp->pen.x * scale * 3) / 3;
    CachedGlyph glyph =
        glyph_cache_get(canvas->glyphs, (GlyphKey){.font = canvas->fonts[stamp->typeface],
                                                   .glyph = stamp->glyph,
                                                   .style = {.size = stamp->size * scale,
                                                             .spread = stamp->spread * scale,
                                                             .shift = roundf((x - floorf(x)) * 3) / 3}});
    if (glyph.place.width == 0)
        return;
    glyph.place.x += floorf(x);
    glyph.place.y += roundf(stamp->pen.y * scale);
    BatchQuad quad = upright_quad(glyph_cache_texture(canvas->glyphs), glyph.source, glyph.place,
                                  stamp->colour, stamp->colour);
    batch_add(canvas->batch, &quad);
}
