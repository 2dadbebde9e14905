#include "app/draw_picture.h"

#include "app/draw_card.h"
#include "app/output.h"
#include "base/text.h"
#include "gfx/gfx.h"
#include "gfx/target.h"
#include "platform/headless.h"
#include "platform/system.h"
#include "ui/chart_marks.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

#include <math.h>

// The cards keep within a square of this side.
static const float LARGEST_SIDE = 4096;
static const float LEAST_WIDTH = 640;
static const float GAP = 16;
static const float INSET = 24;
static const float LINE = 26;
static const float LEGEND_PITCH = 165;
enum { MOST_FAULTS = 8, MOST_FAULT_LINES = 6 };

typedef struct {
    const Survey *survey;
    Card *cards;
    int shown;           // how many of them fit
    float width, height; // that they take up
    SymbolSet symbols;
} Poster;

// In rows, as words are set, in a shape near to a screen's.
static void arrange(Poster *poster, float scale) {
    int count = poster->survey->map_count;
    float area = 0;
    for (int i = 0; i < count; i++) {
        card_fit(&poster->cards[i], poster->survey, scale);
        area += (poster->cards[i].place.width + GAP) * (poster->cards[i].place.height + GAP);
    }
    float limit = CLAMP(sqrtf(2 * area), 2 * LEAST_WIDTH, LARGEST_SIDE);
    vec2s pen = {{GAP, GAP}};
    poster->width = LEAST_WIDTH;
    poster->height = 0;
    for (poster->shown = 0; poster->shown < count; poster->shown++) {
        Rect *place = &poster->cards[poster->shown].place;
        if (pen.x > GAP && pen.x + place->width + GAP > limit)
            pen = (vec2s){{GAP, poster->height}};
        if (pen.y + place->height + GAP > LARGEST_SIDE)
            return;
        place->x = pen.x;
        place->y = pen.y;
        pen.x += place->width + GAP;
        poster->width = MAX(poster->width, pen.x);
        poster->height = MAX(poster->height, pen.y + place->height + GAP);
    }
}

static void lay_out(Poster *poster) {
    const float scales[] = {1, 0.7F, 0.5F, 0.35F, 0.15F};
    const Survey *survey = poster->survey;
    for (size_t i = 0; i < G_N_ELEMENTS(scales) && poster->shown < survey->map_count; i++)
        arrange(poster, scales[i]);
    for (int i = 0; i < poster->shown; i++) {
        Chart chart = survey_chart(survey, poster->cards[i].map);
        poster->symbols |= chart_all_symbols(&chart);
    }
}

// The footer is set twice: once to measure it, and once to draw it.
typedef struct {
    Canvas *canvas;
    bool draws;
    Rect place; // it grows downward
} Footer;

static void add_legend(Footer *footer, SymbolSet symbols) {
    const float pitch = LINE + 8;
    int across = (int)(footer->place.width / LEGEND_PITCH);
    int count = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (!(symbols & symbol_bit(symbol)))
            continue;
        footer->place.height += count % across == 0 ? pitch : 0;
        vec2s at = {{footer->place.x + 13 + count++ % across * LEGEND_PITCH,
                     footer->place.y + footer->place.height - pitch / 2}};
        if (footer->draws)
            mark_legend_entry(footer->canvas, symbol, symbol_label(symbol), at, 26);
    }
}

// `fault` is the index of the one whose badge goes before it, or -1.
static void add_paragraph(Footer *footer, const Survey *survey, const char *text, int fault) {
    const float indent = 37;
    LabelStyle style = {
        .size = 20, .colour = paint(COLOUR_TEXT, 1), .max_width = MIN(footer->place.width - indent, 1400)};
    g_auto(GStrv) lines = label_wrap(footer->canvas, text, &style, MOST_FAULT_LINES);
    footer->place.height += 8;
    vec2s at = {{footer->place.x + 13, footer->place.y + footer->place.height + LINE / 2}};
    if (footer->draws && fault >= 0)
        route_badge_draw(footer->canvas, survey, fault, at);
    else if (footer->draws)
        mark_icon(footer->canvas, SYMBOL_EXCLAMATION, at, 22);
    for (char **line = lines; *line; line++) {
        footer->place.height += LINE;
        if (footer->draws)
            label_draw(footer->canvas, *line, footer->place.x + indent,
                       footer->place.y + footer->place.height - 7, &style);
    }
}

static char *tell_left_out(const Poster *poster) {
    int count = poster->survey->map_count - poster->shown;
    return g_strdup_printf("there is no room for the last %d map%s; draw one with --map NAME", count,
                           text_plural(count));
}

// Returns its height.
static float set_footer(const Poster *poster, Canvas *canvas, bool draws) {
    const Survey *survey = poster->survey;
    Footer footer = {
        canvas, draws, {GAP + INSET, poster->height + GAP, poster->width - 2 * (GAP + INSET), 0}};
    add_legend(&footer, poster->symbols);
    int count = (int)survey->faults->len;
    for (int i = 0; i < MIN(count, MOST_FAULTS); i++) {
        const Fault *fault = &g_array_index(survey->faults, Fault, i);
        g_autofree char *sentence = survey_sentence(survey, fault);
        add_paragraph(&footer, survey, sentence, fault->legs ? i : -1);
    }
    if (count > MOST_FAULTS)
        add_paragraph(&footer, survey, "there are more faults, which \"cadanam check\" lists", -1);
    g_autofree char *left_out = tell_left_out(poster);
    if (poster->shown < survey->map_count)
        add_paragraph(&footer, survey, left_out, -1);
    return MAX(footer.place.height, 2 * LINE - GAP) + 2 * GAP;
}

static bool paint_poster(const Poster *poster, Canvas *canvas, Image *picture, GError **error) {
    Rect footer = {GAP, poster->height, poster->width - 2 * GAP, set_footer(poster, canvas, false)};
    g_auto(Target) target = {0};
    if (!target_create_flat(&target, (int)poster->width, (int)(footer.y + footer.height + GAP), error))
        return false;
    target_bind(&target);
    gfx_clear(rgb(COLOUR_INK));
    canvas_begin_at_scale(canvas, (Screen){target.width, target.height, 1});
    for (int i = 0; i < poster->shown; i++)
        card_draw(&poster->cards[i], canvas, poster->survey);
    ornament_panel(canvas, footer);
    set_footer(poster, canvas, true);
    canvas_end(canvas);
    *picture = target_read(&target);
    return true;
}

static bool render(const Poster *poster, Image *picture, GError **error) {
    g_autofree char *data_folder = system_data_folder();
    ImageQueue *images = image_queue_create(data_folder);
    canvas_request_images(images);
    g_autoptr(Headless) context = headless_create(error);
    Batch *batch =
        context && gfx_start(headless_gl_loader(), error) ? batch_create(data_folder, error) : NULL;
    Canvas *canvas = batch ? canvas_create(data_folder, images, batch, error) : NULL;
    bool is_painted = canvas && paint_poster(poster, canvas, picture, error);
    canvas_destroy(canvas);
    batch_destroy(batch);
    image_queue_destroy(images);
    return is_painted;
}

bool survey_save_picture(const Survey *survey, const char *path, GError **error) {
    Card *cards = g_new(Card, survey->map_count);
    for (int i = 0; i < survey->map_count; i++)
        cards[i] = card_of(survey, survey->first_map + i);
    Poster poster = {.survey = survey, .cards = cards};
    lay_out(&poster);
    g_autofree char *left_out = tell_left_out(&poster);
    if (poster.shown < survey->map_count)
        complain("%s", left_out);
    // The driver has given back its copies of the picture before it is saved.
    g_auto(Image) picture = {0};
    bool is_saved = render(&poster, &picture, error) && image_save(&picture, path, error);
    for (int i = 0; i < survey->map_count; i++)
        card_clear(&cards[i]);
    g_free(cards);
    return is_saved;
}
