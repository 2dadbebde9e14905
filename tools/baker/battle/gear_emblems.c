#include "emblems.h"
#include "palette.h"

#include <stddef.h>

// Long things lie from corner to corner.
static const float SLANT = 0.125f;

static void sword(Enamel pen) {
    pen.turn = SLANT;
    enamel_mirrored(pen, STEEL, POLYGON(xy(0, -38), xy(6, -29), xy(6, 15)));
    enamel_wire(pen, HIDE, 6, POLYGON(xy(0, 18), xy(0, 29)));
    enamel_wire(pen, GOLD, 5.5f, POLYGON(xy(-13, 14), xy(-6, 17), xy(6, 17), xy(13, 14)));
    enamel_disc(pen, GOLD, xy(0, 31), 4.5f);
}

static void axe(Enamel pen) {
    pen.turn = SLANT;
    enamel_wire(pen, WOOD, 6, POLYGON(xy(3, -28), xy(3, 31)));
    enamel_plate(pen, STEEL,
                 POLYGON(xy(10, -22), xy(-3, -22), xy(-14, -29), xy(-20, -20), xy(-22, -11), xy(-20, -1),
                         xy(-14, 7), xy(-9, -4), xy(-3, -9), xy(10, -9), xy(17, -15)));
}

static void mace(Enamel pen) {
    pen.turn = SLANT;
    enamel_wire(pen, WOOD, 6.5f, POLYGON(xy(0, -8), xy(0, 30)));
    enamel_plate(pen, STEEL, polygon_star(8, xy(0, -15), 10, 19));
    enamel_disc(pen, IRON, xy(0, -15), 10.5f);
    enamel_disc(pen, GOLD, xy(0, 30), 4.5f);
}

static void dagger(Enamel pen) {
    pen.turn = 0.5f + SLANT;
    enamel_plate(pen, STEEL, POLYGON(xy(3, -33), xy(8, -16), xy(6, 5), xy(-7, 5), xy(-6, -14)));
    enamel_wire(pen, RED, 7.5f, POLYGON(xy(0, 10), xy(0, 24)));
    enamel_wire(pen, GOLD, 5, POLYGON(xy(-12, 3), xy(-6, 7), xy(6, 7), xy(12, 11)));
    enamel_disc(pen, GOLD, xy(0, 27), 5);
}

static void spear(Enamel pen) {
    pen.turn = SLANT;
    enamel_wire(pen, WOOD, 5, POLYGON(xy(0, -10), xy(0, 35)));
    enamel_plate(pen, RED, POLYGON(xy(0, -9), xy(12, 3), xy(6, 3), xy(7, 11), xy(0, 1)));
    enamel_mirrored(pen, STEEL, POLYGON(xy(0, -39), xy(9, -18), xy(3, -8)));
}

static void bow(Enamel pen) {
    pen.turn = SLANT;
    enamel_wire(pen, PALE, 1.5f, POLYGON(xy(-28, 3), xy(0, 14), xy(28, 3)));
    enamel_wire(pen, WOOD, 6, polygon_arc(xy(0, 19), 32, 0.58f, 0.92f));
    enamel_wire(pen, PALE, 3, POLYGON(xy(0, -22), xy(0, 24)));
    enamel_mirrored(pen, STEEL, POLYGON(xy(0, -35), xy(7, -20), xy(0, -22)));
    enamel_mirrored(pen, RED, POLYGON(xy(0, 16), xy(6, 21), xy(6, 30), xy(0, 26)));
}

static void staff(Enamel pen) {
    pen.turn = SLANT;
    enamel_wire(pen, WOOD, 6, POLYGON(xy(0, -8), xy(-1, 6), xy(1, 18), xy(0, 33)));
    enamel_wire(pen, WOOD, 5.5f, polygon_arc(xy(0, -19), 11.5f, -0.14f, 0.68f));
    enamel_disc(pen, BLUE, xy(0, -20), 7.5f);
}

static void wand(Enamel pen) {
    pen.turn = SLANT;
    enamel_mirrored(pen, VIOLET, POLYGON(xy(2.5f, -12), xy(4.5f, 31)));
    enamel_wire(pen, GOLD, 4, POLYGON(xy(-4, 15), xy(4, 15)));
    enamel_plate(pen, YELLOW, polygon_star(4, xy(0, -18), 6, 18));
}

static void relic(Enamel pen) {
    enamel_mirrored(pen, GOLD, POLYGON(xy(3, 4), xy(4, 19), xy(14, 27)));
    enamel_plate(pen, GOLD, polygon_star(12, xy(0, -8), 14, 21));
    enamel_disc(pen, PALE, xy(0, -8), 11);
    enamel_disc(pen, COLOUR_SOUL, xy(0, -8), 6);
}

static void shield(Enamel pen) {
    enamel_mirrored(pen, STEEL, POLYGON(xy(0, -27), xy(23, -21), xy(22, 3), xy(14, 18), xy(0, 28)));
    enamel_mirrored(pen, RED, POLYGON(xy(0, -21), xy(17, -16.5f), xy(16, 2), xy(10, 13.5f), xy(0, 21)));
    enamel_mirrored(pen, GOLD, POLYGON(xy(0, -14), xy(8, -2), xy(0, 11)));
}

static void tome(Enamel pen) {
    enamel_plate(pen, PALE, POLYGON(xy(-18, 14), xy(21, 14), xy(21, 26), xy(-18, 26)));
    enamel_plate(pen, VIOLET, POLYGON(xy(-20, -26), xy(22, -26), xy(22, 18), xy(-20, 18)));
    enamel_wire(pen, HIDE, 7, POLYGON(xy(-19, -23), xy(-19, 23)));
    enamel_plate(pen, GOLD, polygon_star(4, xy(4, -4), 5, 14));
}

static void mail(Enamel pen) {
    enamel_mirrored(
        pen, STEEL,
        POLYGON(xy(0, -16), xy(8, -23), xy(18, -20), xy(16, 2), xy(13, 13), xy(17, 25), xy(0, 28)));
    enamel_wire(pen, GOLD, 4, POLYGON(xy(-13, 13), xy(13, 13)));
    enamel_score(pen, 1.5f, POLYGON(xy(0, -15), xy(0, 10)));
    for (int side = -1; side <= 1; side += 2)
        enamel_plate(pen, IRON,
                     POLYGON(xy(11 * side, -24), xy(23 * side, -21), xy(28 * side, -6), xy(16 * side, -8)));
}

static void leather(Enamel pen) {
    enamel_mirrored(pen, HIDE,
                    POLYGON(xy(0, -12), xy(8, -25), xy(17, -23), xy(25, -11), xy(16, -6), xy(14, 10),
                            xy(19, 26), xy(0, 23)));
    enamel_wire(pen, PALE, 1.8f, POLYGON(xy(-5, -10), xy(5, -5), xy(-5, 0), xy(5, 5)));
    enamel_wire(pen, WOOD, 5, POLYGON(xy(-14, 12), xy(14, 12)));
    enamel_disc(pen, GOLD, xy(0, 12), 4);
}

static void robe(Enamel pen) {
    enamel_mirrored(pen, BLUE,
                    POLYGON(xy(6, -20), xy(15, -16), xy(28, 4), xy(19, 10), xy(12, -1), xy(19, 27)));
    enamel_mirrored(pen, BLUE, POLYGON(xy(0, -29), xy(8, -24), xy(10, -14), xy(0, -7)));
    enamel_disc(pen, COLOUR_INK, xy(0, -18), 4.5f);
    enamel_wire(pen, GOLD, 3.5f, POLYGON(xy(-11, 4), xy(3, 5), xy(5, 19)));
}

static void ring(Enamel pen) {
    enamel_ring(pen, GOLD, xy(0, 8), 16, 7);
    enamel_mirrored(pen, RED, POLYGON(xy(7, -27), xy(13, -18), xy(0, -4)));
}

static void amulet(Enamel pen) {
    enamel_wire(
        pen, GOLD, 3,
        POLYGON(xy(-19, -25), xy(-17, -14), xy(-10, -4), xy(0, 2), xy(10, -4), xy(17, -14), xy(19, -25)));
    enamel_disc(pen, GOLD, xy(0, 12), 15);
    enamel_mirrored(pen, COLOUR_SOUL, POLYGON(xy(0, 2), xy(8, 12), xy(0, 22)));
}

static void potion(Enamel pen) {
    enamel_mirrored(pen, ICE, POLYGON(xy(6, -20), xy(6, 0)));
    enamel_disc(pen, ICE, xy(0, 9), 19);
    enamel_plate(pen, RED, polygon_arc(xy(0, 9), 15.5f, -0.05f, 0.55f));
    enamel_mirrored(pen, WOOD, POLYGON(xy(8, -28), xy(7, -19)));
}

static void scroll(Enamel pen) {
    pen.turn = 0.03f;
    enamel_mirrored(pen, PALE, POLYGON(xy(17, -20), xy(17, 20)));
    enamel_wire(pen, PALE, 9, POLYGON(xy(-19, -20), xy(19, -20)));
    enamel_wire(pen, PALE, 9, POLYGON(xy(-19, 20), xy(19, 20)));
    enamel_score(pen, 2, POLYGON(xy(-10, -8), xy(10, -8)));
    enamel_score(pen, 2, POLYGON(xy(-10, -1), xy(10, -1)));
    enamel_disc(pen, RED, xy(7, 9), 5.5f);
}

static void feather(Enamel pen) {
    pen.turn = SLANT;
    enamel_plate(pen, COLOUR_EMBER,
                 POLYGON(xy(0, -37), xy(9, -26), xy(12, -13), xy(6, -6), xy(12, -6), xy(10, 9), xy(0, 21),
                         xy(-10, 12), xy(-12, 2), xy(-6, 2), xy(-12, -6), xy(-10, -24)));
    enamel_wire(pen, PALE, 2.6f, POLYGON(xy(0, -22), xy(0, 35)));
}

static void bomb(Enamel pen) {
    enamel_wire(pen, PALE, 3, POLYGON(xy(8, -10), xy(12, -19), xy(18, -20)));
    enamel_wire(pen, IRON, 11, POLYGON(xy(4, -4), xy(8, -11)));
    enamel_disc(pen, IRON, xy(-4, 8), 20);
    enamel_plate(pen, YELLOW, polygon_star(6, xy(20, -20), 4, 9));
}

static void gem(Enamel pen) {
    enamel_mirrored(pen, COLOUR_SOUL, POLYGON(xy(14, -20), xy(27, -6), xy(0, 25)));
    enamel_mirrored(pen, COLOUR_SOUL, POLYGON(xy(7, -20), xy(12, -6), xy(0, 25)));
    enamel_score(pen, 1.2f, POLYGON(xy(-27, -6), xy(27, -6)));
}

static void coin(Enamel pen) {
    enamel_disc(pen, GOLD, xy(0, 0), 25);
    enamel_disc(pen, GOLD, xy(0, 0), 18);
    enamel_plate(pen, YELLOW, polygon_star(4, xy(0, 0), 5.5f, 14));
}

const Emblem GEAR_EMBLEMS[] = {sword,  axe,    mace,    dagger, spear,   bow,  staff, wand,
                               relic,  shield, tome,    mail,   leather, robe, ring,  amulet,
                               potion, scroll, feather, bomb,   gem,     coin, NULL};
