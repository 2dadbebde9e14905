#include "helm.h"

#include "battle/enamel.h"
#include "palette.h"

#include <glib.h>

enum { FACES_ACROSS = 4, SKIN = 0xe0b088 };

static void arrow(Enamel pen, float turn) {
    pen.turn = turn;
    enamel_mirrored(pen, GOLD, POLYGON(xy(0, -26), xy(23, 2), xy(8, -2), xy(11, 24), xy(0, 18)));
}

static void forward(Enamel pen) {
    arrow(pen, 0);
}

static void back(Enamel pen) {
    arrow(pen, 0.5f);
}

static void step_left(Enamel pen) {
    arrow(pen, -0.25f);
}

static void step_right(Enamel pen) {
    arrow(pen, 0.25f);
}

static void bent_arrow(Enamel pen, float side) {
    Polygon outline =
        POLYGON(xy(-23, 25), xy(-23, 4), xy(-20, -6), xy(-13, -13), xy(-3, -16), xy(4, -16), xy(1, -27),
                xy(26, -9), xy(1, 10), xy(4, -2), xy(-2, -2), xy(-7, 1), xy(-9, 6), xy(-7, 25), xy(-15, 20));
    for (int i = 0; i < outline.count; i++)
        outline.corners[i].x *= side;
    enamel_plate(pen, STEEL, outline);
}

static void turn_left(Enamel pen) {
    bent_arrow(pen, -1);
}

static void turn_right(Enamel pen) {
    bent_arrow(pen, 1);
}

static void hand(Enamel pen) {
    enamel_wire(pen, SKIN, 8, POLYGON(xy(-9, 13), xy(-21, 0)));
    static const float tips[] = {-20, -24, -21, -13};
    for (int finger = 0; finger < 4; finger++)
        enamel_wire(pen, SKIN, 7, POLYGON(xy(-7 + 7 * finger, 2), xy(-10 + 9.5f * finger, tips[finger])));
    enamel_plate(pen, SKIN,
                 POLYGON(xy(-11, -2), xy(18, -1), xy(17, 13), xy(12, 21), xy(-7, 21), xy(-13, 11)));
    enamel_plate(pen, HIDE, POLYGON(xy(-10, 20), xy(15, 20), xy(16, 28), xy(-11, 28)));
}

static void pot(Enamel pen) {
    enamel_mirrored(pen, 0xc87848,
                    POLYGON(xy(10, -20), xy(10, -13), xy(20, -7), xy(23, 3), xy(20, 15), xy(11, 26)));
    enamel_wire(pen, 0xc87848, 6, POLYGON(xy(-13, -22), xy(13, -22)));
    enamel_score(pen, 2, POLYGON(xy(-18, 0), xy(-9, 7), xy(0, 0), xy(9, 7), xy(18, 0)));
}

static void tent(Enamel pen) {
    enamel_wire(pen, WOOD, 4, POLYGON(xy(-6, -26), xy(6, -8)));
    enamel_wire(pen, WOOD, 4, POLYGON(xy(6, -26), xy(-6, -8)));
    enamel_mirrored(pen, RED, POLYGON(xy(0, -19), xy(13, 4), xy(28, 23)));
    enamel_mirrored(pen, COLOUR_INK, POLYGON(xy(0, -3), xy(9, 23)));
}

static void chart(Enamel pen) {
    enamel_plate(pen, PALE, POLYGON(xy(-26, -17), xy(-9, -23), xy(-9, 17), xy(-26, 23)));
    enamel_plate(pen, 0xc0b088, POLYGON(xy(-9, -23), xy(9, -17), xy(9, 23), xy(-9, 17)));
    enamel_plate(pen, PALE, POLYGON(xy(9, -17), xy(26, -23), xy(26, 17), xy(9, 23)));
    enamel_score(pen, 2.5f, POLYGON(xy(-19, 11), xy(-15, -2), xy(-2, 6), xy(8, 2)));
    enamel_disc(pen, RED, xy(16, -4), 5);
}

static void cog(Enamel pen) {
    for (int tooth = 0; tooth < 8; tooth++) {
        pen.turn = tooth / 8.0f;
        enamel_mirrored(pen, STEEL, POLYGON(xy(4, -26), xy(6, -15)));
    }
    enamel_disc(pen, STEEL, xy(0, 0), 18);
    enamel_disc(pen, COLOUR_INK, xy(0, 0), 7);
}

Image *helm_draw(void) {
    static const Emblem faces[] = {turn_left, forward, turn_right, step_left, back, step_right,
                                   hand,      pot,     tent,       chart,     cog};
    Image *sheet = image_create(ENAMEL_SIZE * FACES_ACROSS, rgb(COLOUR_INK));
    for (int i = 0; i < (int)G_N_ELEMENTS(faces); i++) {
        g_autofree Image *cell = enamel_draw(faces[i]);
        image_paste_cell(sheet, i, cell);
    }
    return sheet;
}
