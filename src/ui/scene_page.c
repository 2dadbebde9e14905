#include "ui/scene_page.h"

#include "base/text.h"
#include "game/dialogue.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/picture.h"

static const float BAR_HEIGHT = 64;
static const float TITLE_HEIGHT = 84;
static const float FIGURE_SIZE = 540;

// Both in heights of the letters.
static const float LINE_PITCH = 1.34F;
static const float PARAGRAPH_GAP = 0.55F;

Rect scene_page_footer(Screen screen) {
    return (Rect){0, screen.height - BAR_HEIGHT, screen.width, BAR_HEIGHT};
}

static void draw_darkness(Canvas *canvas, float presence) {
    Screen screen = canvas_screen(canvas);
    Rect footer = scene_page_footer(screen);
    canvas_fill(canvas, (Rect){0, BAR_HEIGHT, screen.width, footer.y - BAR_HEIGHT},
                paint(COLOUR_INK, 0.6F * presence));
    canvas_fill(canvas, (Rect){0, 0, screen.width, BAR_HEIGHT}, paint(COLOUR_INK, presence));
    canvas_fill(canvas, footer, paint(COLOUR_INK, presence));
    ornament_band(canvas, (Rect){0, BAR_HEIGHT, screen.width, 1}, 0.5F, paint(COLOUR_BRASS, presence));
    ornament_band(canvas, (Rect){0, footer.y, screen.width, 1}, 0.5F, paint(COLOUR_BRASS, presence));
}

// Gives their height. With no `top` it only measures.
static float set_paragraphs(Canvas *canvas, const char *text, const LabelStyle *style, const vec2s *top) {
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
    float height = 0;
    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        g_autofree char *words = text_printable(*paragraph);
        g_auto(GStrv) lines = label_wrap_evenly(canvas, words, style, DIALOGUE_MAX_TEXT);
        for (char **line = lines; *line; line++) {
            height += LINE_PITCH * style->size;
            if (top)
                label_draw(canvas, *line, top->x, top->y + height, style);
        }
        height += PARAGRAPH_GAP * style->size;
    }
    return height;
}

static void draw_words(Canvas *canvas, const ScenePage *page, Rect column) {
    LabelStyle style = {.size = 28,
                        .colour = paint(COLOUR_TEXT, page->clarity),
                        .align = ALIGN_CENTRE,
                        .max_width = column.width};
    while (style.size > 10 && TITLE_HEIGHT + set_paragraphs(canvas, page->text, &style, NULL) > column.height)
        style.size -= 2;
    Rect block =
        rect_around(rect_centre(column).x, rect_centre(column).y, column.width,
                    MIN(TITLE_HEIGHT + set_paragraphs(canvas, page->text, &style, NULL), column.height));
    float x = rect_centre(block).x;
    ornament_shadow(canvas, rect_grown(block, 150));
    g_autofree char *title = text_printable(page->title);
    LabelStyle heading = style;
    heading.size = 48;
    heading.colour = paint(COLOUR_GOLD, page->clarity);
    heading = label_shrunk(canvas, title, heading, 20);
    label_draw(canvas, title, x, block.y + 44, &heading);
    ornament_rule(canvas, x, block.y + 68.5F, 0.7F * column.width);
    canvas_clip(canvas, &column);
    set_paragraphs(canvas, page->text, &style, &(vec2s){{x, block.y + TITLE_HEIGHT}});
    canvas_clip(canvas, NULL);
}

void scene_page_draw(Canvas *canvas, const ScenePage *page) {
    Screen screen = canvas_screen(canvas);
    draw_darkness(canvas, page->presence);
    Rect column = rect_around(screen.width / 2, screen.height / 2, 860, screen.height - 2 * BAR_HEIGHT - 24);
    column.height -= page->floor;
    if (canvas_picture_shape(canvas, page->picture) > 0) {
        Rect box = {screen.width / 2 - 610, scene_page_footer(screen).y - FIGURE_SIZE, FIGURE_SIZE,
                    FIGURE_SIZE};
        picture_draw(canvas, page->picture, box, paint(COLOUR_WHITE, page->clarity));
        column.x = box.x + box.width + 10;
        column.width = 620;
    }
    draw_words(canvas, page, column);
}
