#include "ui/hud.h"

#include "ui/label.h"
#include "ui/minimap.h"
#include "ui/ornament.h"
#include "ui/palette.h"

#include <math.h>

static const float COMPASS_SIZE = 90;

static void draw_place_name(Canvas *canvas, const Map *map) {
    const float widest = 620;
    LabelStyle name = {
        .size = 30, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_CENTRE, .max_width = widest};
    LabelStyle subtitle = {.size = 19,
                           .colour = paint(COLOUR_MUTED, 1),
                           .typeface = TYPEFACE_ITALIC,
                           .align = ALIGN_CENTRE,
                           .max_width = widest};
    const char *second_line = map->subtitle ? map->subtitle : "";
    float width =
        fmaxf(fmaxf(label_width(canvas, map->name, &name), label_width(canvas, second_line, &subtitle)),
              140) +
        36;
    float x = SCREEN_MARGIN + width / 2;
    ornament_shadow(canvas, rect_around(x, map->subtitle ? 52 : 38, width * 1.9F, map->subtitle ? 190 : 130));
    ornament_rule(canvas, x, 53.5F, width);
    label_draw(canvas, map->name, x, 42, &name);
    label_draw(canvas, second_line, x, 75, &subtitle);
}

// The dial is fixed, as the minimap is, and the needle shows the way that the party faces.
static void draw_compass(Canvas *canvas, float x, float y, float yaw) {
    const float letter_radius = 31;
    Stamp dial = {.art = ART_COMPASS,
                  .place = rect_around(x, y, COMPASS_SIZE, COMPASS_SIZE),
                  .colour = paint(COLOUR_WHITE, 1)};
    canvas_stamp(canvas, &dial);
    dial.art = ART_COMPASS_ROSE;
    dial.rotation = yaw;
    canvas_stamp(canvas, &dial);
    Direction facing = direction_turned(DIRECTION_NORTH, (int)lroundf(yaw / 90));
    for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
        const char letter[] = {g_ascii_toupper(direction_name(direction)[0]), '\0'};
        label_draw(canvas, letter, x + letter_radius * direction_dx(direction),
                   y + letter_radius * direction_dy(direction) + 4.5F,
                   &(LabelStyle){.size = 14,
                                 .colour = paint(direction == facing ? COLOUR_GOLD : COLOUR_MUTED, 1),
                                 .align = ALIGN_CENTRE});
    }
}

void hud_draw(Canvas *canvas, const Game *game, Viewpoint place) {
    float map_left = canvas_screen(canvas).width - SCREEN_MARGIN - MINIMAP_SIZE;
    draw_place_name(canvas, game->map);
    minimap_draw(canvas, game, place, map_left, SCREEN_MARGIN);
    draw_compass(canvas, map_left + MINIMAP_SIZE / 2, SCREEN_MARGIN + MINIMAP_SIZE + 5 + COMPASS_SIZE / 2,
                 (float)place.yaw);
}
