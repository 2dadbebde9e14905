#include "studio.h"

#include "gfx/fade.h"
#include "gfx/gfx.h"
#include "ui/chart_marks.h"
#include "ui/gauge.h"
#include "ui/hud.h"
#include "ui/label.h"
#include "ui/palette.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Canvas, canvas_destroy)

static Canvas *open_canvas(const Studio *studio) {
    g_autoptr(GError) error = NULL;
    Canvas *canvas = canvas_create(DATA_FOLDER, studio_images(studio), studio_batch(studio), &error);
    g_assert_no_error(error);
    return canvas;
}

static void begin(Canvas *canvas, Target *target, int width, int height) {
    g_assert_true(target_create(target, width, height, 0, NULL));
    target_bind(target);
    gfx_clear(rgb(0));
    canvas_begin(canvas, width, height);
}

static Image picture_of(Canvas *canvas, const char *text, float size) {
    g_auto(Target) target = {0};
    begin(canvas, &target, 1280, 720);
    label_draw(canvas, text, 20, 400, &(LabelStyle){.size = size, .colour = paint(COLOUR_WHITE, 1)});
    canvas_end(canvas);
    return target_read(&target);
}

static bool look_alike(Canvas *canvas, const char *a, const char *b) {
    g_auto(Image) first = picture_of(canvas, a, 30);
    g_auto(Image) second = picture_of(canvas, b, 30);
    return pixels_differing(&first, &second) == 0;
}

static void test_characters(const void *studio) {
    g_autoptr(Canvas) canvas = open_canvas(studio);
    const char *lacking = "洞";
    g_assert_false(look_alike(canvas, lacking, " "));
    g_assert_true(look_alike(canvas, lacking, "窟"));
    for (const char *next = "éßŁΩЖ’←…‹"; *next; next = g_utf8_next_char(next)) {
        g_autofree char *character = g_utf8_substring(next, 0, 1);
        g_assert_false(look_alike(canvas, character, lacking));
    }
    g_assert_true(look_alike(canvas, "désolée", "de\u0301sole\u0301e"));
}

static void test_figures_are_as_tall_as_capitals(const void *studio) {
    g_autoptr(Canvas) canvas = open_canvas(studio);
    for (int typeface = 0; typeface < TYPEFACE_COUNT; typeface++) {
        Font *font = canvas_font(canvas, typeface);
        GlyphPicture one = font_draw_glyph(font, font_glyph(font, '1'), (GlyphStyle){.size = 100});
        GlyphPicture capital = font_draw_glyph(font, font_glyph(font, 'F'), (GlyphStyle){.size = 100});
        g_assert_cmpint(one.image.height, >, capital.image.height * 9 / 10);
        image_clear(&one.image);
        image_clear(&capital.image);
    }
}

static void test_long_text_is_fitted(const void *studio) {
    g_autoptr(Canvas) canvas = open_canvas(studio);
    const char *text = "Twenty years ago mankind lost its last battle, and was shut in a ruined city.";
    LabelStyle unlimited = {.size = 20};
    LabelStyle narrow = {.size = 20, .max_width = 200};
    g_assert_cmpfloat(label_width(canvas, text, &unlimited), >, 400);
    g_assert_cmpfloat_with_epsilon(label_width(canvas, text, &narrow), 185, 16);
    g_auto(GStrv) lines = label_wrap(canvas, text, &narrow, 9);
    for (char **line = lines; *line; line++)
        g_assert_cmpfloat(label_width(canvas, *line, &unlimited), <=, narrow.max_width);
    g_autofree char *joined = g_strjoinv(" ", lines);
    g_assert_cmpstr(joined, ==, text);
}

static void test_even_lines_leave_no_word_alone(const void *studio) {
    g_autoptr(Canvas) canvas = open_canvas(studio);
    const char *text = "There is not a wound on any of them. Each has his hand out.";
    LabelStyle style = {.size = 28, .max_width = 620};
    g_auto(GStrv) full = label_wrap(canvas, text, &style, 9);
    g_assert_cmpstr(full[1], ==, "out.");
    g_auto(GStrv) even = label_wrap_evenly(canvas, text, &style, 9);
    g_assert_cmpuint(g_strv_length(even), ==, 2);
    g_assert_cmpfloat(label_width(canvas, even[1], &style), >, label_width(canvas, even[0], &style) / 3);
}

static void test_full_glyph_cache_starts_afresh(const void *studio) {
    g_autoptr(Canvas) canvas = open_canvas(studio);
    g_auto(Image) before = picture_of(canvas, "Cad Anam", 30);
    for (int size = 200; size < 210; size++) {
        g_auto(Image) large = picture_of(canvas, "WMQGB", (float)size);
        g_assert_cmpint(pixels_differing(&before, &large), >, 10000);
    }
    g_auto(Image) after = picture_of(canvas, "Cad Anam", 30);
    g_assert_cmpint(pixels_differing(&before, &after), ==, 0);
}

static void test_only_an_even_fade_is_found(void) {
    g_auto(Image) image = image_create(8, 8);
    for (int y = 0; y < 8; y++)
        memset(image_pixel(&image, 0, y), 10 * y, (size_t)8 * IMAGE_CHANNELS);
    const Rect middle = {0.25F, 0.25F, 0.5F, 0.5F};
    *image_pixel(&image, 1, 4) = 255;
    Fade fade = fade_find(&image, middle);
    g_assert_true(rects_equal(fade.part, middle));
    g_assert_cmpfloat_with_epsilon(fade.top.x, 20 / 255.0, 1e-6);
    g_assert_cmpfloat_with_epsilon(fade.bottom.w, 50 / 255.0, 1e-6);
    *image_pixel(&image, 5, 4) += 2;
    g_assert_cmpfloat(fade_find(&image, middle).part.width, ==, 0);
}

// The share of the picture that the HUD brightens.
static double hud_share(Canvas *canvas, int width, int height) {
    g_autoptr(Map) map = map_at_random(1, 6, false);
    g_auto(Fixture) fixture = fixture_on(map, map->start);
    Game *game = fixture.game;
    g_auto(Target) target = {0};
    begin(canvas, &target, width, height);
    g_auto(Image) bare = target_read(&target);
    hud_draw(canvas, game, (Viewpoint){map->start.cell.x, map->start.cell.y, 0}, AUTOMAP_FULL,
             canvas_screen(canvas).height);
    canvas_end(canvas);
    g_auto(Image) picture = target_read(&target);
    return (double)pixels_differing(&bare, &picture) / width / height;
}

static void test_hud_scales_with_the_window(const void *studio) {
    g_autoptr(Canvas) canvas = open_canvas(studio);
    double usual = hud_share(canvas, 1280, 720);
    g_assert_cmpfloat(usual, >, 0.03);
    g_assert_cmpfloat_with_epsilon(hud_share(canvas, 640, 360), usual, usual / 10);
    g_assert_cmpfloat_with_epsilon(hud_share(canvas, 2560, 1440), usual, usual / 10);
}

static int grey_at(const Image *image, size_t byte) {
    return (30 * image->pixels[byte] + 59 * image->pixels[byte + 1] + 11 * image->pixels[byte + 2]) / 100;
}

// A change of hue alone is a small one of grey.
static bool differ_in_grey(const Image *a, const Image *b) {
    enum { PLAIN_TO_SEE = 80, FEWEST_PIXELS = 8 };
    int count = 0;
    for (size_t byte = 0; byte < image_size(a); byte += 4)
        count += ABS(grey_at(a, byte) - grey_at(b, byte)) >= PLAIN_TO_SEE;
    return count >= FEWEST_PIXELS;
}

enum { SIGN_HELP = SYMBOL_COUNT, SIGN_HARM, SIGN_COUNT };

// A symbol of the map, or a condition.
static Image picture_of_sign(Canvas *canvas, int sign, float cell_size) {
    const int side = 48;
    g_auto(Target) target = {0};
    g_assert_true(target_create(&target, side, side, 0, NULL));
    target_bind(&target);
    gfx_clear(rgb(COLOUR_MAP_FLOOR));
    canvas_begin_at_scale(canvas, (Screen){side, side, 1});
    Status status = {.icon = "eye", .harmful = sign == SIGN_HARM};
    if (sign < SYMBOL_COUNT)
        mark_sample(canvas, sign, (vec2s){{24, 24}}, cell_size);
    else
        gauge_conditions(canvas, (Rect){13, 13, 22, 22},
                         &(Vitals){.conditions = {{.status = &status}}, .condition_count = 1});
    canvas_end(canvas);
    return target_read(&target);
}

static void compare_signs(Canvas *canvas, int first, int last, float cell_size) {
    Image pictures[SIGN_COUNT];
    for (int sign = first; sign <= last; sign++) {
        pictures[sign] = picture_of_sign(canvas, sign, cell_size);
        for (int other = first; other < sign; other++)
            if (!differ_in_grey(&pictures[sign], &pictures[other]))
                g_test_fail_printf("signs %d and %d are alike at %g", other, sign, cell_size);
    }
    for (int sign = first; sign <= last; sign++)
        image_clear(&pictures[sign]);
}

static void test_signs_differ_without_colour(const void *studio) {
    g_autoptr(Canvas) canvas = open_canvas(studio);
    compare_signs(canvas, 0, SIGN_COUNT - 1, 32);
    // The farthest zoom that shows edges.
    compare_signs(canvas, SYMBOL_WALL, SYMBOL_GATE_OPEN, 4);
}

void add_text_tests(Studio *studio) {
    g_test_add_data_func("/text/signs-differ-without-colour", studio, test_signs_differ_without_colour);
    g_test_add_func("/text/only-an-even-fade-is-found", test_only_an_even_fade_is_found);
    g_test_add_data_func("/text/characters", studio, test_characters);
    g_test_add_data_func("/text/figures-are-as-tall-as-capitals", studio,
                         test_figures_are_as_tall_as_capitals);
    g_test_add_data_func("/text/long-text-is-fitted", studio, test_long_text_is_fitted);
    g_test_add_data_func("/text/even-lines-leave-no-word-alone", studio, test_even_lines_leave_no_word_alone);
    g_test_add_data_func("/text/full-glyph-cache-starts-afresh", studio, test_full_glyph_cache_starts_afresh);
    g_test_add_data_func("/text/hud-scales-with-the-window", studio, test_hud_scales_with_the_window);
}
