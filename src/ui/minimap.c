#include "ui/minimap.h"

#include "ui/ornament.h"
#include "ui/palette.h"

#include <math.h>

enum { CELLS_EACH_WAY = 5 };
static const float CELL_SIZE = 16;
static const float MARGIN = 11;
static const float WALL_THICKNESS = 2;

typedef struct {
    Canvas *canvas;
    const Game *game;
    Rect window;
} Sheet;

static void fill(const Sheet *sheet, Rect rect, vec4s colour) {
    const Rect *window = &sheet->window;
    float left = MAX(rect.x, window->x);
    float top = MAX(rect.y, window->y);
    float right = MIN(rect.x + rect.width, window->x + window->width);
    float bottom = MIN(rect.y + rect.height, window->y + window->height);
    if (left < right && top < bottom)
        canvas_fill(sheet->canvas, (Rect){left, top, right - left, bottom - top}, colour);
}

// A bar that lies on the cell's side, `shift` along it from the middle.
static Rect bar_on(vec2s centre, Direction side, float shift, float length, float thickness) {
    float x = centre.x + direction_dx(side) * CELL_SIZE / 2;
    float y = centre.y + direction_dy(side) * CELL_SIZE / 2;
    return direction_dx(side) ? rect_around(x, y + shift, thickness, length)
                              : rect_around(x + shift, y, length, thickness);
}

// The grid goes on off the map, so as not to tell where the map ends.
static void draw_floor(const Sheet *sheet, const Cell *seen, vec2s centre) {
    fill(sheet, rect_around(centre.x, centre.y, CELL_SIZE - 1, CELL_SIZE - 1),
         seen ? paint(COLOUR_MAP_FLOOR, 1) : paint(COLOUR_WHITE, 0.03F));
}

static void draw_walls(const Sheet *sheet, const Cell *seen, vec2s centre) {
    for (int side = 0; seen && side < DIRECTION_COUNT; side++)
        if (atlas_face(game_atlas(sheet->game), *seen, side) != FACE_OPEN)
            fill(sheet, bar_on(centre, side, 0, CELL_SIZE + WALL_THICKNESS, WALL_THICKNESS),
                 paint(COLOUR_MAP_WALL, 1));
}

// A door stands a little into the cell that it was seen from, so one that is one-way shows on one side only.
static void draw_doors(const Sheet *sheet, const Cell *seen, vec2s centre) {
    for (int side = 0; seen && side < DIRECTION_COUNT; side++) {
        Face face = atlas_face(game_atlas(sheet->game), *seen, side);
        vec2s inside = {{centre.x - direction_dx(side), centre.y - direction_dy(side)}};
        if (face == FACE_DOOR) {
            fill(sheet, bar_on(centre, side, 0, 12, 2), paint(COLOUR_INK, 1));
            fill(sheet, bar_on(inside, side, 0, 10, 4), paint(COLOUR_GOLD, 1));
        } else if (face == FACE_SECRET) {
            fill(sheet, bar_on(centre, side, 0, 12, 2), paint(COLOUR_INK, 1));
            fill(sheet, bar_on(inside, side, -3, 4, 4), paint(COLOUR_SOUL, 1));
            fill(sheet, bar_on(inside, side, 3, 4, 4), paint(COLOUR_SOUL, 1));
        }
    }
}

void minimap_draw(Canvas *canvas, const Game *game, Viewpoint place, float left, float top) {
    static void (*const layers[])(const Sheet *, const Cell *, vec2s) = {draw_floor, draw_walls, draw_doors};
    ornament_panel(canvas, (Rect){left, top, MINIMAP_SIZE, MINIMAP_SIZE});
    vec2s middle = {{left + MINIMAP_SIZE / 2, top + MINIMAP_SIZE / 2}};
    float inner = MINIMAP_SIZE - 2 * MARGIN;
    Sheet sheet = {canvas, game, rect_around(middle.x, middle.y, inner, inner)};
    Cell nearest = {(int)lround(place.x), (int)lround(place.z)};
    for (size_t layer = 0; layer < G_N_ELEMENTS(layers); layer++) {
        for (int y = nearest.y - CELLS_EACH_WAY; y <= nearest.y + CELLS_EACH_WAY; y++) {
            for (int x = nearest.x - CELLS_EACH_WAY; x <= nearest.x + CELLS_EACH_WAY; x++) {
                Cell cell = {x, y};
                vec2s centre = {{middle.x + (float)(x - place.x) * CELL_SIZE,
                                 middle.y + (float)(y - place.z) * CELL_SIZE}};
                bool seen = map_locate(game->map, &cell) && atlas_has_seen(game_atlas(game), cell);
                layers[layer](&sheet, seen ? &cell : NULL, centre);
            }
        }
    }
    canvas_stamp(canvas, &(Stamp){.art = ART_ARROW,
                                  .place = rect_around(middle.x, middle.y, 16, 16),
                                  .rotation = (float)place.yaw,
                                  .colour = paint(COLOUR_WHITE, 1)});
}
