#include "ui/canvas.h"

#include "gfx/fade.h"
#include "gfx/gfx.h"
#include "gfx/glyph_cache.h"

#include <cglm/struct.h>

static const float LAYOUT_WIDTH = 1280;
static const float LAYOUT_HEIGHT = 720;

// Enough for a monster that fills most of a 4K screen.
enum { LONGEST_SIDE = 2048 };

// Below this it is pixel art, which is enlarged so that it keeps its squares.
enum { SMALL_SIDE = 128, ENLARGED_SIDE = 512 };

// Each time that this much has been loaded, the pictures that have gone unused are freed.
enum { SWEEP_BYTES = 12 << 20 };

// In pixels. One that is smaller is not worth a call of its own, and joins the text.
enum { LARGE_WASH = 4000 };

static const char *const art_names[ART_COUNT] = {
    [ART_PANEL] = "ui/panel",   [ART_COMPASS] = "ui/compass", [ART_COMPASS_ROSE] = "ui/compass-rose",
    [ART_GEM] = "ui/gem",       [ART_ARROW] = "ui/arrow",     [ART_BLOT] = "ui/blot",
    [ART_ICONS] = "ui/icons",   [ART_FRAME] = "ui/frame",     [ART_EMBLEMS] = "ui/emblems",
    [ART_SPARKS] = "ui/sparks", [ART_HELM] = "ui/helm",
};

static const char *const font_files[TYPEFACE_COUNT] = {"EBGaramond12-Regular.otf", "EBGaramond12-Italic.otf"};

struct Canvas {
    Batch *batch;
    Compositor *compositor; // of the frame in hand; may be NULL
    GlyphCache *glyphs;
    Gallery *gallery;
    Font *fonts[TYPEFACE_COUNT];
    Texture *art[ART_COUNT];
    Fade panel_middle;
    Screen screen;
    bool is_clipped;
    Rect clip; // in pixels
};

Screen screen_of_pixels(int width, int height) {
    float scale = glm_min(MAX(width, 1) / LAYOUT_WIDTH, MAX(height, 1) / LAYOUT_HEIGHT);
    return (Screen){.width = width / scale, .height = height / scale, .scale = scale};
}

Screen screen_scaled(Screen screen, float share) {
    return (Screen){screen.width / share, screen.height / share, screen.scale * share};
}

float screen_roominess(Screen screen) {
    return glm_min(screen.width / LAYOUT_WIDTH, screen.height / LAYOUT_HEIGHT);
}

void canvas_request_images(ImageQueue *images) {
    for (int i = 0; i < ART_COUNT; i++)
        image_queue_request(images, image_queue_path(images, art_names[i]), mipmaps_premultiplied);
}

static bool load_files(Canvas *canvas, const char *data_folder, ImageQueue *images, GError **error) {
    for (int i = 0; i < TYPEFACE_COUNT; i++) {
        g_autofree char *path = g_build_filename(data_folder, "fonts", font_files[i], NULL);
        canvas->fonts[i] = font_load(path, error);
        if (!canvas->fonts[i])
            return false;
    }
    for (int i = 0; i < ART_COUNT; i++) {
        g_auto(Mipmaps) art = {0};
        if (!image_queue_take(images, image_queue_path(images, art_names[i]), mipmaps_premultiplied, &art,
                              error))
            return false;
        canvas->art[i] = texture_of(&art);
        if (i == ART_PANEL)
            canvas->panel_middle = fade_find(&art.levels[0], rect_grown(WHOLE_TEXTURE, -PANEL_CORNER_SHARE));
    }
    return true;
}

static Mipmaps fit_picture(Image *image) {
    int side = MAX(image->width, image->height);
    if (side <= SMALL_SIDE)
        image_resize(image, image->width * (ENLARGED_SIDE / side), image->height * (ENLARGED_SIDE / side));
    while (MAX(image->width, image->height) > LONGEST_SIDE)
        image_resize(image, MAX(image->width / 2, 1), MAX(image->height / 2, 1));
    return mipmaps_premultiplied(image);
}

Canvas *canvas_create(const char *data_folder, ImageQueue *images, Batch *batch, GError **error) {
    Canvas *canvas = g_new0(Canvas, 1);
    canvas->batch = batch;
    canvas->glyphs = glyph_cache_create();
    canvas->gallery = gallery_create(images, fit_picture);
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
    gallery_destroy(canvas->gallery);
    glyph_cache_destroy(canvas->glyphs);
    g_free(canvas);
}

void canvas_begin(Canvas *canvas, int width, int height) {
    canvas_begin_at_scale(canvas, screen_of_pixels(width, height));
}

void canvas_begin_at_scale(Canvas *canvas, Screen screen) {
    canvas->screen = screen;
    mat4s pixels =
        glms_ortho(0, roundf(screen.width * screen.scale), roundf(screen.height * screen.scale), 0, -1, 1);
    gfx_set_mode(GFX_OVERLAY);
    batch_begin(canvas->batch, &pixels);
}

void canvas_compose(Canvas *canvas, Compositor *compositor) {
    canvas->compositor = compositor;
}

static void add_quad(Canvas *canvas, const BatchQuad *quad) {
    if (canvas->compositor)
        compositor_add(canvas->compositor, quad);
    else
        batch_add(canvas->batch, quad);
}

void canvas_end(Canvas *canvas) {
    if (canvas->compositor)
        compositor_end(canvas->compositor);
    canvas->compositor = NULL;
    batch_flush(canvas->batch);
    glyph_cache_sweep(canvas->glyphs);
    gallery_sweep(canvas->gallery, SWEEP_BYTES);
}

Screen canvas_screen(const Canvas *canvas) {
    return canvas->screen;
}

vec4s paint(unsigned hex, float opacity) {
    return glms_vec4_scale(glms_vec4(rgb(hex), 1), opacity);
}

static BatchQuad upright_quad(const Texture *texture, Rect source, Rect pixels, vec4s colour) {
    BatchQuad quad = {.texture = texture, .source = source, .colours = {colour, colour, colour, colour}};
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec2s corner = rect_corner(pixels, i);
        quad.corners[i] = (vec3s){{corner.x, corner.y, 0}};
    }
    return quad;
}

// False if nothing is left. The picture's part is cut to match.
static bool cut_to_clip(Rect clip, Rect *pixels, Rect *source) {
    float left = MAX(pixels->x, clip.x);
    float top = MAX(pixels->y, clip.y);
    Rect cut = {left, top, MIN(pixels->x + pixels->width, clip.x + clip.width) - left,
                MIN(pixels->y + pixels->height, clip.y + clip.height) - top};
    if (cut.width <= 0 || cut.height <= 0)
        return false;
    float across = source->width / pixels->width;
    float down = source->height / pixels->height;
    *source = (Rect){source->x + (left - pixels->x) * across, source->y + (top - pixels->y) * down,
                     cut.width * across, cut.height * down};
    *pixels = cut;
    return true;
}

static void add_upright(Canvas *canvas, const Texture *texture, Rect source, Rect pixels, vec4s colour) {
    if (canvas->is_clipped && !cut_to_clip(canvas->clip, &pixels, &source))
        return;
    BatchQuad quad = upright_quad(texture, source, pixels, colour);
    add_quad(canvas, &quad);
}

static void add_turned(Canvas *canvas, BatchQuad quad, Rect pixels, float degrees) {
    vec3s centre = {{pixels.x + pixels.width / 2, pixels.y + pixels.height / 2, 0}};
    if (canvas->is_clipped && !rect_contains(canvas->clip, glms_vec2(centre)))
        return;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec3s arm = glms_vec3_rotate(glms_vec3_sub(quad.corners[i], centre), glm_rad(degrees), GLMS_ZUP);
        quad.corners[i] = glms_vec3_add(centre, arm);
    }
    add_quad(canvas, &quad);
}

static Rect in_pixels(const Canvas *canvas, Rect rect) {
    float scale = canvas->screen.scale;
    return (Rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

void canvas_clip(Canvas *canvas, const Rect *rect) {
    canvas->is_clipped = rect;
    if (rect)
        canvas->clip = in_pixels(canvas, *rect);
}

// A line keeps its thickness wherever it falls; anything larger keeps its ends, so that neighbours meet.
static float snapped_length(float start, float length) {
    return length < THIN_PIXELS ? glm_max(roundf(length), 1) : roundf(start + length) - roundf(start);
}

static Rect snapped(const Canvas *canvas, Rect rect) {
    Rect exact = in_pixels(canvas, rect);
    return (Rect){roundf(exact.x), roundf(exact.y), snapped_length(exact.x, exact.width),
                  snapped_length(exact.y, exact.height)};
}

// What the clip leaves of it keeps the colours that it had.
static void add_wash(Canvas *canvas, Rect pixels, vec4s first, vec4s last, bool runs_down) {
    Rect part = WHOLE_TEXTURE;
    if (canvas->is_clipped && !cut_to_clip(canvas->clip, &pixels, &part))
        return;
    bool is_large = pixels.width * pixels.height > LARGE_WASH;
    BatchQuad quad = upright_quad(is_large ? NULL : glyph_cache_texture(canvas->glyphs), glyph_cache_white(),
                                  pixels, first);
    for (int i = 0; i < QUAD_CORNERS; i++)
        quad.colours[i] = glms_vec4_lerp(first, last, rect_corner(part, i).raw[runs_down]);
    add_quad(canvas, &quad);
}

void canvas_gradient(Canvas *canvas, Rect rect, vec4s left, vec4s right) {
    add_wash(canvas, snapped(canvas, rect), left, right, false);
}

void canvas_fade(Canvas *canvas, Rect rect, vec4s top, vec4s bottom) {
    add_wash(canvas, snapped(canvas, rect), top, bottom, true);
}

void canvas_fill(Canvas *canvas, Rect rect, vec4s colour) {
    canvas_gradient(canvas, rect, colour, colour);
}

void canvas_stamp(Canvas *canvas, const Stamp *stamp) {
    Rect pixels = in_pixels(canvas, stamp->place);
    Rect source = stamp->source.width > 0 ? stamp->source : WHOLE_TEXTURE;
    const Texture *art = stamp->picture ? gallery_get(canvas->gallery, stamp->picture->path)->texture
                                        : canvas->art[stamp->art];
    const Fade *fade = &canvas->panel_middle;
    if (stamp->rotation != 0)
        add_turned(canvas, upright_quad(art, source, pixels, stamp->colour), pixels, stamp->rotation);
    else if (art == canvas->art[ART_PANEL] && rects_equal(source, fade->part))
        add_wash(canvas, pixels, glms_vec4_mul(fade->top, stamp->colour),
                 glms_vec4_mul(fade->bottom, stamp->colour), true);
    else
        add_upright(canvas, art, source, pixels, stamp->colour);
}

void canvas_arrowhead(Canvas *canvas, vec2s centre, Direction direction, float width, vec4s colour) {
    Rect pixels = in_pixels(canvas, rect_around(centre.x, centre.y, width, width / 2));
    BatchQuad quad = upright_quad(glyph_cache_texture(canvas->glyphs), glyph_cache_white(), pixels, colour);
    quad.corners[0].x = quad.corners[3].x = pixels.x + pixels.width / 2;
    add_turned(canvas, quad, pixels, direction_angle(direction));
}

float canvas_picture_shape(Canvas *canvas, const Surface *picture) {
    return picture && picture->path ? gallery_get(canvas->gallery, picture->path)->aspect : 0;
}

void canvas_expect_picture(Canvas *canvas, const Surface *picture, Leeway *leeway) {
    if (picture && picture->path)
        gallery_expect(canvas->gallery, picture->path, leeway);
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
    add_upright(canvas, glyph_cache_texture(canvas->glyphs), glyph.source, glyph.place, stamp->colour);
}
