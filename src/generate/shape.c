#include "generate/shape.h"

#include "generate/dice.h"

static const ShapeDef shapes[SHAPE_COUNT] = {
    [SHAPE_CLOSET] = {"closet", 4, 2, 2, 1, 0, 1, .has_doors = true},
    [SHAPE_CHAMBER] = {"chamber", 12, 3, 3, 1, 1, 2, .has_doors = true},
    [SHAPE_CROSSING] = {"crossing", 4, 1, 1, 0, 0, 0, .is_narrow = true},
    [SHAPE_CROSS] = {"cross", 4, 7, 7, 0, 0, 0, .has_doors = false},
    [SHAPE_TEE] = {"transept", 4, 5, 4, 1, 0, 2, .has_doors = true},
    [SHAPE_ROTUNDA] = {"rotunda", 6, 5, 5, 1, 0, 2, .has_doors = false},
    [SHAPE_CHAPEL] = {"chapel", 5, 5, 6, 0, 1, 1, .has_doors = true},
    [SHAPE_HALL] = {"hall", 5, 5, 7, 1, 1, 2, .has_doors = false},
    [SHAPE_COLONNADE] = {"colonnade", 5, 7, 5, 0, 2, 2, .has_doors = false},
    [SHAPE_GALLERY] = {"gallery", 4, 3, 5, 1, 1, 2, .is_narrow = true},
    [SHAPE_CLOISTER] = {"cloister", 3, 5, 4, 0, 1, 1, .is_narrow = true},
    [SHAPE_CELL_BLOCK] = {"cell block", 2, 3, 3, 0, 2, 1, .has_doors = true, .is_narrow = true},
};

const ShapeDef *shape_def(Shape shape) {
    return &shapes[shape];
}

// In whole steps, so that one more room seldom changes what a twin rolls.
static int weight_of(Shape shape, const int *counts) {
    enum { TOTAL_WEIGHT = 58, GLUT = 8 };
    int rooms = 0;
    for (int i = 0; i < SHAPE_COUNT; i++)
        rooms += counts[i];
    int weight = shapes[shape].weight;
    return counts[shape] <= rooms * weight / TOTAL_WEIGHT ? weight * GLUT : weight / 4;
}

Outline outline_roll(Rng *rng, const int *counts, int least_area, int area) {
    Outline outlines[SHAPE_COUNT];
    int weights[SHAPE_COUNT], total = 0;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const ShapeDef *def = &shapes[shape];
        int width = def->width + def->stride * dice_between(rng, 0, def->wider);
        int length = def->length + def->stride * dice_between(rng, 0, def->longer);
        outlines[shape] = (Outline){shape, width, shape == SHAPE_ROTUNDA ? width : length};
        int covered = width * outlines[shape].length;
        weights[shape] = covered >= least_area && covered <= area ? weight_of(shape, counts) : 0;
        total += weights[shape];
    }
    return total > 0 ? outlines[rng_weighted(rng, weights, SHAPE_COUNT)] : (Outline){SHAPE_CLOSET, 2, 2};
}

static TileKind rock_if(bool is_rock) {
    return is_rock ? TILE_ROCK : TILE_FLOOR;
}

TileKind outline_tile(Outline outline, int across, int ahead) {
    int to_side = MIN(across, outline.width - 1 - across);
    int to_back = outline.length - 1 - ahead;
    int to_end = MIN(ahead, to_back);
    int wing = (outline.width - 3) / 2;
    switch (outline.shape) {
    case SHAPE_CROSS:
        return rock_if(to_side < wing && to_end < wing);
    case SHAPE_TEE:
        return rock_if(to_side < wing && to_back > 1);
    case SHAPE_ROTUNDA:
        return rock_if(to_side + to_end < wing);
    case SHAPE_CHAPEL:
        return rock_if(to_side + to_back < 2);
    case SHAPE_COLONNADE:
        return to_side == 1 && ahead % 2 == 1 ? TILE_PIER : TILE_FLOOR;
    case SHAPE_GALLERY:
        return to_side == 0 && ahead % 2 == 0 ? TILE_PIER : TILE_FLOOR;
    case SHAPE_CLOISTER:
        return to_side > 0 && to_end > 0 ? TILE_CORE : TILE_FLOOR;
    case SHAPE_CELL_BLOCK:
        return to_side == 0 ? TILE_CELL : TILE_FLOOR;
    default:
        return TILE_FLOOR;
    }
}

Cell outline_cell(Outline outline, Pose mouth, int across, int ahead) {
    Direction right = direction_right(mouth.facing);
    int aside = across - outline.width / 2;
    return (Cell){mouth.cell.x + ahead * direction_dx(mouth.facing) + aside * direction_dx(right),
                  mouth.cell.y + ahead * direction_dy(mouth.facing) + aside * direction_dy(right)};
}
