#include "emblems.h"
#include "palette.h"

#include <stddef.h>

static void draw_eye(Enamel pen, int iris) {
    enamel_mirrored(
        pen, PALE, POLYGON(xy(0, -17), xy(11, -15), xy(20, -9), xy(28, 0), xy(20, 9), xy(11, 15), xy(0, 17)));
    enamel_disc(pen, iris, xy(0, 0), 12.5f);
    enamel_disc(pen, COLOUR_INK, xy(0, 0), 5.5f);
}

static void fire(Enamel pen) {
    enamel_plate(pen, COLOUR_EMBER,
                 POLYGON(xy(3, -29), xy(7, -16), xy(13, -8), xy(17, -15), xy(22, 2), xy(21, 14), xy(13, 24),
                         xy(0, 28), xy(-13, 24), xy(-21, 13), xy(-21, 0), xy(-15, -13), xy(-11, -5),
                         xy(-8, -18)));
    enamel_drop(pen, YELLOW, xy(0, 14), 9.5f);
}

static void frost(Enamel pen) {
    for (int arm = 0; arm < 6; arm++) {
        pen.turn = arm / 6.0f;
        enamel_wire(pen, ICE, 4, POLYGON(xy(-8, -22), xy(0, -15), xy(8, -22)));
        enamel_wire(pen, ICE, 5, POLYGON(xy(0, 0), xy(0, -26)));
    }
    enamel_plate(pen, BLUE, polygon_star(3, xy(0, 0), 8, 8));
}

static void storm(Enamel pen) {
    enamel_plate(
        pen, YELLOW,
        POLYGON(xy(-2, -28), xy(18, -28), xy(6, -7), xy(20, -7), xy(-12, 29), xy(-4, 4), xy(-18, 4)));
}

static void holy(Enamel pen) {
    enamel_plate(pen, GOLD, polygon_star(4, xy(0, 0), 9, 29));
    pen.turn = 0.125f;
    enamel_plate(pen, GOLD, polygon_star(4, xy(0, 0), 9, 25));
    enamel_disc(pen, 0xfff4d0, xy(0, 0), 12);
}

static void shadow(Enamel pen) {
    enamel_disc(pen, VIOLET, xy(0, 0), 26);
    enamel_disc(pen, COLOUR_INK, xy(7, -5), 19);
    enamel_plate(pen, VIOLET, polygon_star(4, xy(9, -6), 3, 9));
}

static void venom(Enamel pen) {
    enamel_drop(pen, GREEN, xy(0, 9), 18);
    enamel_disc(pen, COLOUR_INK, xy(-7, 7), 4.5f);
    enamel_disc(pen, COLOUR_INK, xy(7, 7), 4.5f);
    enamel_score(pen, 2.5f, POLYGON(xy(-3, 17), xy(-3, 21)));
    enamel_score(pen, 2.5f, POLYGON(xy(3, 17), xy(3, 21)));
}

static void slumber(Enamel pen) {
    enamel_wire(pen, BLUE, 8, POLYGON(xy(-22, -3), xy(0, -3), xy(-22, 22), xy(0, 22)));
    enamel_wire(pen, ICE, 6.5f, POLYGON(xy(7, -23), xy(23, -23), xy(7, -5), xy(23, -5)));
}

static void stun(Enamel pen) {
    enamel_plate(pen, YELLOW, polygon_star(5, xy(-8, 9), 9, 20));
    enamel_plate(pen, GOLD, polygon_star(5, xy(16, -13), 6, 13));
    enamel_plate(pen, PALE, polygon_star(5, xy(-14, -19), 4, 9));
}

static void silence(Enamel pen) {
    enamel_plate(pen, PALE,
                 POLYGON(xy(-20, -21), xy(20, -21), xy(26, -15), xy(26, 8), xy(20, 14), xy(0, 14),
                         xy(-16, 27), xy(-13, 14), xy(-20, 14), xy(-26, 8), xy(-26, -15)));
    enamel_wire(pen, RED, 6.5f, POLYGON(xy(-10, -13), xy(10, 6)));
    enamel_wire(pen, RED, 6.5f, POLYGON(xy(10, -13), xy(-10, 6)));
}

static void blind(Enamel pen) {
    draw_eye(pen, IRON);
    enamel_wire(pen, RED, 7, POLYGON(xy(-20, 21), xy(20, -21)));
}

static void confusion(Enamel pen) {
    Polygon spiral = {0};
    for (int i = 0; i < POLYGON_MAX_CORNERS; i++) {
        float along = sqrtf(i / (POLYGON_MAX_CORNERS - 1.0f));
        polygon_add(&spiral, polar(1 + 23 * along, 1.9f * along));
    }
    enamel_wire(pen, 0xf080c8, 7, spiral);
}

static void blood(Enamel pen) {
    enamel_drop(pen, RED, xy(-8, 11), 16);
    enamel_drop(pen, RED, xy(17, -8), 9);
}

static void up(Enamel pen) {
    enamel_mirrored(pen, GREEN, POLYGON(xy(0, -28), xy(24, 0), xy(10, 0), xy(10, 26)));
}

static void down(Enamel pen) {
    pen.turn = 0.5f;
    enamel_mirrored(pen, RED, POLYGON(xy(0, -28), xy(24, 0), xy(10, 0), xy(10, 26)));
}

static void guard(Enamel pen) {
    enamel_mirrored(pen, STEEL,
                    POLYGON(xy(0, -28), xy(10, -22), xy(23, -21), xy(22, 3), xy(14, 18), xy(0, 28)));
    enamel_mirrored(pen, BLUE,
                    POLYGON(xy(0, -20), xy(9, -16), xy(17, -15), xy(16, 2), xy(10, 13), xy(0, 21)));
}

static void haste(Enamel pen) {
    enamel_plate(pen, YELLOW,
                 POLYGON(xy(-26, -22), xy(-13, -22), xy(4, 0), xy(-13, 22), xy(-26, 22), xy(-10, 0)));
    enamel_plate(pen, YELLOW,
                 POLYGON(xy(-3, -22), xy(10, -22), xy(27, 0), xy(10, 22), xy(-3, 22), xy(13, 0)));
}

static void slow(Enamel pen) {
    enamel_mirrored(pen, ICE, POLYGON(xy(16, -22), xy(14, -11), xy(3, 0), xy(14, 11), xy(16, 22)));
    enamel_mirrored(pen, GOLD, POLYGON(xy(0, 6), xy(11, 15), xy(12, 22)));
    enamel_wire(pen, WOOD, 6, POLYGON(xy(-19, -24), xy(19, -24)));
    enamel_wire(pen, WOOD, 6, POLYGON(xy(-19, 24), xy(19, 24)));
}

static void heart(Enamel pen) {
    enamel_mirrored(pen, RED,
                    POLYGON(xy(0, -13), xy(5, -20), xy(13, -23), xy(21, -20), xy(26, -13), xy(26, -4),
                            xy(21, 6), xy(0, 26)));
}

static void eye(Enamel pen) {
    draw_eye(pen, COLOUR_SOUL);
}

static void skull(Enamel pen) {
    enamel_mirrored(pen, PALE, POLYGON(xy(13, 8), xy(12, 27)));
    enamel_mirrored(
        pen, PALE,
        POLYGON(xy(0, -27), xy(12, -25), xy(21, -17), xy(23, -5), xy(21, 8), xy(13, 14), xy(0, 16)));
    enamel_mirrored(pen, COLOUR_INK, POLYGON(xy(0, 4), xy(4, 12)));
    for (int side = -1; side <= 1; side += 2) {
        enamel_disc(pen, COLOUR_INK, xy(10 * side, -3), 6.5f);
        enamel_score(pen, 2, POLYGON(xy(4.5f * side, 18), xy(4.5f * side, 26)));
    }
}

static void mirror(Enamel pen) {
    pen.turn = 0.08f;
    enamel_wire(pen, GOLD, 7, POLYGON(xy(0, 8), xy(0, 26)));
    enamel_disc(pen, GOLD, xy(0, -8), 20);
    enamel_disc(pen, BLUE, xy(0, -8), 14.5f);
    enamel_wire(pen, 0xffffff, 3, POLYGON(xy(-8, -5), xy(1, -17)));
}

static void thorns(Enamel pen) {
    enamel_plate(pen, PALE, polygon_star(9, xy(0, 0), 16, 29));
    enamel_ring(pen, 0x5c9c44, xy(0, 0), 15, 8);
    enamel_disc(pen, COLOUR_INK, xy(0, 0), 10.5f);
}

static void target(Enamel pen) {
    enamel_disc(pen, RED, xy(0, 0), 26);
    enamel_disc(pen, PALE, xy(0, 0), 17.5f);
    enamel_disc(pen, RED, xy(0, 0), 9);
}

const Emblem STATUS_EMBLEMS[] = {fire,    frost, storm,     holy,  shadow, venom,  slumber, stun,
                                 silence, blind, confusion, blood, up,     down,   guard,   haste,
                                 slow,    heart, eye,       skull, mirror, thorns, target,  NULL};
