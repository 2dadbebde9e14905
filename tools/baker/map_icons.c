// Lengths are pixels from the middle of an icon, y down. Shapes keep within 24, and their ink within 28.
#include "map_icons.h"

#include "canvas.h"
#include "palette.h"

#include <glib.h>

enum { ICON_SIZE = 64, ICONS_ACROSS = 8, INK_WIDTH = 4 };
enum { PALE = 0xe6dcc0, GOLD = 0xf0c868, RED = 0xe8584a, BLUE = 0x84bcf0, STEEL = 0xb4bcc4, WOOD = 0xd09a58 };

// An icon is drawn twice, first swollen and in ink, so that its shapes share one outline.
typedef struct {
    Canvas canvas;
    bool is_outlining;
} Pen;

static Style style_of(Pen pen, int colour) {
    Paint ink = {.colour = COLOUR_INK};
    return pen.is_outlining ? (Style){.fill = ink, .stroke = ink, .stroke_width = 2 * INK_WIDTH}
                            : (Style){.fill = {.colour = colour}};
}

static void fill(Pen pen, int colour, Polygon polygon) {
    canvas_polygon(pen.canvas, polygon, style_of(pen, colour));
}

static void box(Pen pen, int colour, vec2s from, vec2s to) {
    fill(pen, colour, POLYGON(from, xy(to.x, from.y), to, xy(from.x, to.y)));
}

static void disc(Pen pen, int colour, vec2s centre, float radius) {
    canvas_circle(pen.canvas, centre, radius, style_of(pen, colour));
}

static void line(Pen pen, int colour, float width, Polygon path) {
    canvas_line(pen.canvas, path, width, style_of(pen, colour));
}

static void stairs_down(Pen pen) {
    fill(pen, PALE,
         POLYGON(xy(-24, -15), xy(-11, -15), xy(-11, -1), xy(3, -1), xy(3, 13), xy(20, 13), xy(20, 24),
                 xy(-24, 24)));
    fill(pen, COLOUR_EMBER, POLYGON(xy(-2, -24), xy(24, -24), xy(11, -3)));
}

static void stairs_up(Pen pen) {
    fill(pen, PALE,
         POLYGON(xy(24, -15), xy(11, -15), xy(11, -1), xy(-3, -1), xy(-3, 13), xy(-20, 13), xy(-20, 24),
                 xy(24, 24)));
    fill(pen, BLUE, POLYGON(xy(0, -5), xy(-24, -5), xy(-12, -24)));
}

static void teleporter(Pen pen) {
    Polygon spiral = {0};
    for (int i = 0; i < POLYGON_MAX_CORNERS; i++) {
        float along = sqrtf(i / (POLYGON_MAX_CORNERS - 1.0f));
        vec2s point = polar(1 + 22 * along, 1.7f * along + 0.2f);
        polygon_add(&spiral, xy(point.x - 1.5f, point.y + 1.5f));
    }
    line(pen, BLUE, 7, spiral);
}

static void pit(Pen pen) {
    box(pen, STEEL, xy(-22, -22), xy(22, 22));
    fill(pen, COLOUR_INK,
         POLYGON(xy(-17, -17), xy(-2, -14), xy(17, -17), xy(14, 0), xy(17, 17), xy(2, 14), xy(-17, 17),
                 xy(-14, 0)));
}

static void key(Pen pen) {
    line(pen, GOLD, 8, POLYGON(xy(-4, -4), xy(19, 19)));
    line(pen, GOLD, 7, POLYGON(xy(17, 17), xy(20, 14)));
    line(pen, GOLD, 7, POLYGON(xy(10, 10), xy(1, 19)));
    disc(pen, GOLD, xy(-10, -10), 14);
    disc(pen, COLOUR_INK, xy(-10, -10), 6);
}

static void lock(Pen pen) {
    line(pen, STEEL, 7, polygon_arc(xy(0, -8), 12, 0.42f, 1.08f));
    box(pen, GOLD, xy(-20, -3), xy(20, 24));
    disc(pen, COLOUR_INK, xy(0, 7), 5.5f);
    line(pen, COLOUR_INK, 5, POLYGON(xy(0, 8), xy(0, 17)));
}

static void lever(Pen pen) {
    line(pen, PALE, 8, POLYGON(xy(-4, 14), xy(12, -13)));
    disc(pen, RED, xy(13, -14), 10);
    fill(pen, STEEL, POLYGON(xy(-24, 24), xy(-17, 10), xy(9, 10), xy(16, 24)));
}

static void plate(Pen pen) {
    box(pen, STEEL, xy(-24, 13), xy(24, 22));
    box(pen, GOLD, xy(-17, 2), xy(17, 11));
    fill(pen, PALE, POLYGON(xy(-13, -21), xy(13, -21), xy(0, -5)));
}

static void spinner(Pen pen) {
    line(pen, PALE, 8, polygon_arc(xy(-1, 1), 17, 0.07f, 0.84f));
    fill(pen, PALE, POLYGON(xy(21, -22), xy(22, 1), xy(-1, -1)));
}

static void goal(Pen pen) {
    fill(pen, COLOUR_SOUL, POLYGON(xy(-16, -23), xy(24, -23), xy(13, -9), xy(24, 5), xy(-16, 5)));
    line(pen, PALE, 7, POLYGON(xy(-17, -20.5f), xy(-17, 20.5f)));
}

static void sign(Pen pen) {
    box(pen, WOOD, xy(-4.5f, 0), xy(4.5f, 24));
    fill(pen, WOOD, POLYGON(xy(-23, -21), xy(12, -21), xy(24, -8), xy(12, 5), xy(-23, 5)));
    line(pen, COLOUR_INK, 6, POLYGON(xy(-13, -8), xy(8, -8)));
}

static void trap(Pen pen) {
    for (int i = -1; i <= 1; i++)
        fill(pen, PALE, POLYGON(xy(17 * i - 7, 15), xy(18 * i, -23), xy(17 * i + 7, 15)));
    box(pen, RED, xy(-24, 13), xy(24, 23));
}

static void start(Pen pen) {
    fill(pen, PALE,
         POLYGON(xy(0, -24), xy(24, 0), xy(17, 0), xy(17, 23), xy(-17, 23), xy(-17, 0), xy(-24, 0)));
    box(pen, COLOUR_INK, xy(-6, 5), xy(6, 24));
}

static void note(Pen pen) {
    fill(pen, PALE, POLYGON(xy(-18, -24), xy(5, -24), xy(18, -11), xy(18, 24), xy(-18, 24)));
    for (int row = 0; row < 3; row++)
        line(pen, COLOUR_INK, 5, POLYGON(xy(-9, 12 * row - 10), xy(row ? 9 : 0, 12 * row - 10)));
}

static void skull(Pen pen) {
    disc(pen, PALE, xy(0, -4), 20);
    box(pen, PALE, xy(-12, 8), xy(12, 24));
    fill(pen, COLOUR_INK, POLYGON(xy(0, 4), xy(3.5f, 11), xy(-3.5f, 11)));
    for (int side = -1; side <= 1; side += 2) {
        disc(pen, COLOUR_INK, xy(9 * side, -3), 6.5f);
        line(pen, COLOUR_INK, 3, POLYGON(xy(4.5f * side, 18), xy(4.5f * side, 22.5f)));
    }
}

static void chest(Pen pen) {
    fill(pen, WOOD,
         POLYGON(xy(-24, 19), xy(-24, -8), xy(-21, -15), xy(-14, -19), xy(14, -19), xy(21, -15), xy(24, -8),
                 xy(24, 19)));
    box(pen, COLOUR_INK, xy(-24, -5), xy(24, 0));
    box(pen, COLOUR_INK, xy(-9, -10), xy(9, 10));
    box(pen, PALE, xy(-5, -6), xy(5, 6));
}

static void star(Pen pen) {
    fill(pen, GOLD, polygon_star(5, xy(0, 2), 11.5f, 25));
}

static void question(Pen pen) {
    Polygon hook = polygon_arc(xy(0, -8), 11, 0.52f, 1.14f);
    polygon_add(&hook, xy(0, 5));
    line(pen, BLUE, 10, hook);
    disc(pen, BLUE, xy(0, 18.5f), 5.5f);
}

static void exclamation(Pen pen) {
    fill(pen, COLOUR_EMBER, POLYGON(xy(-9, -24), xy(9, -24), xy(5, 6), xy(-5, 6)));
    disc(pen, COLOUR_EMBER, xy(0, 17.5f), 6.5f);
}

static void cross(Pen pen) {
    for (int side = -1; side <= 1; side += 2)
        line(pen, RED, 11, POLYGON(xy(-16 * side, -16), xy(16 * side, 16)));
}

static void fight(Pen pen) {
    fill(pen, RED,
         POLYGON(xy(-24, -24), xy(-10, -13), xy(10, -13), xy(24, -24), xy(20, 6), xy(9, 24), xy(-9, 24),
                 xy(-20, 6)));
    for (int side = -1; side <= 1; side += 2)
        fill(pen, COLOUR_INK, POLYGON(xy(16 * side, -7), xy(2 * side, 2), xy(13 * side, 5)));
    fill(pen, COLOUR_INK, POLYGON(xy(-9, 11), xy(0, 14), xy(9, 11), xy(5, 19), xy(-5, 19)));
}

static void guild(Pen pen) {
    fill(pen, BLUE,
         POLYGON(xy(-21, -23), xy(21, -23), xy(21, 3), xy(13, 16), xy(0, 24), xy(-13, 16), xy(-21, 3)));
    for (int side = -1; side <= 1; side += 2)
        line(pen, COLOUR_INK, 6, POLYGON(xy(-11 * side, -14), xy(10 * side, 8)));
}

static void shop(Pen pen) {
    line(pen, GOLD, 6, POLYGON(xy(0, -21), xy(0, 19)));
    line(pen, GOLD, 6, POLYGON(xy(-15, -14), xy(15, -14)));
    line(pen, GOLD, 6, POLYGON(xy(-10, 21), xy(10, 21)));
    for (int side = -1; side <= 1; side += 2)
        fill(pen, GOLD, POLYGON(xy(15 * side, -14), xy(24 * side, 5), xy(15 * side, 10), xy(6 * side, 5)));
}

static void inn(Pen pen) {
    line(pen, WOOD, 7, polygon_arc(xy(9, 5), 11, -0.25f, 0.25f));
    box(pen, WOOD, xy(-21, -12), xy(8, 24));
    line(pen, PALE, 15, POLYGON(xy(-16, -16), xy(3, -16)));
}

static void temple(Pen pen) {
    line(pen, PALE, 7, polygon_arc(xy(0, 1), 19, -0.14f, 0.64f));
    disc(pen, COLOUR_SOUL, xy(0, -1), 10);
}

static void roamer(Pen pen) {
    disc(pen, RED, xy(0, 2), 20);
    for (int side = -1; side <= 1; side += 2)
        fill(pen, RED, POLYGON(xy(19 * side, -2), xy(20 * side, -23), xy(4 * side, -15)));
    fill(pen, PALE, POLYGON(xy(-16, 2), xy(-7, -7), xy(7, -7), xy(16, 2), xy(7, 11), xy(-7, 11)));
    disc(pen, COLOUR_INK, xy(0, 2), 7);
}

static void person(Pen pen) {
    disc(pen, GOLD, xy(0, -13), 11);
    fill(pen, BLUE, POLYGON(xy(-19, 24), xy(-16, 7), xy(-8, 2), xy(8, 2), xy(16, 7), xy(19, 24)));
}

static void pot(Pen pen) {
    box(pen, WOOD, xy(-12, -22), xy(12, -16));
    fill(pen, WOOD,
         POLYGON(xy(-7, -17), xy(7, -17), xy(8, -11), xy(18, -4), xy(18, 7), xy(9, 23), xy(-9, 23),
                 xy(-18, 7), xy(-18, -4), xy(-8, -11)));
    box(pen, COLOUR_INK, xy(-18, 0), xy(18, 5));
}

static void obstacle(Pen pen) {
    box(pen, WOOD, xy(-20, -20), xy(20, 20));
    box(pen, COLOUR_INK, xy(-14, -14), xy(14, 14));
    for (int side = -1; side <= 1; side += 2)
        line(pen, WOOD, 8, POLYGON(xy(-14 * side, -14), xy(14 * side, 14)));
}

static void fire(Pen pen) {
    disc(pen, COLOUR_EMBER, xy(0, 8), 16);
    fill(pen, COLOUR_EMBER, POLYGON(xy(-16, 7), xy(-15, -12), xy(-7, -5), xy(3, -24), xy(16, 6)));
    fill(pen, GOLD, POLYGON(xy(1, -3), xy(9, 12), xy(5, 20), xy(-5, 20), xy(-8, 12)));
}

static void cure(Pen pen) {
    box(pen, COLOUR_SOUL, xy(-18, -6), xy(18, 6));
    box(pen, COLOUR_SOUL, xy(-6, -18), xy(6, 18));
}

Image *map_icons_draw(void) {
    // The game finds an icon by its place in this list.
    static void (*const icons[])(Pen) = {
        stairs_down, stairs_up, teleporter,  pit,   key,      lock,  lever, plate,
        spinner,     goal,      sign,        trap,  start,    note,  skull, chest,
        star,        question,  exclamation, cross, fight,    guild, shop,  inn,
        temple,      roamer,    person,      pot,   obstacle, fire,  cure,
    };
    Image *sheet = image_create(ICON_SIZE * ICONS_ACROSS, rgb(COLOUR_INK));
    for (size_t i = 0; i < G_N_ELEMENTS(icons); i++) {
        Canvas canvas = canvas_create(ICON_SIZE, ICON_SIZE);
        icons[i]((Pen){.canvas = canvas, .is_outlining = true});
        icons[i]((Pen){.canvas = canvas});
        image_paste_cell(sheet, (int)i, canvas.image);
        g_free(canvas.image);
    }
    return sheet;
}
