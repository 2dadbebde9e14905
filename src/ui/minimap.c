#include "ui/minimap.h"

#include "ui/chart_marks.h"
#include "ui/chart_view.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

static const float CELL_SIZE = 16;
static const float MARGIN = 11;

void minimap_draw(Canvas *canvas, const Game *game, Automap detail, Viewpoint place, vec2s corner) {
    ornament_panel(canvas, (Rect){corner.x, corner.y, MINIMAP_SIZE, MINIMAP_SIZE});
    vec2s middle = {{corner.x + MINIMAP_SIZE / 2, corner.y + MINIMAP_SIZE / 2}};
    if (game_is_lost(game)) {
        label_draw(canvas, "Lost", middle.x, middle.y + 7,
                   &(LabelStyle){.size = 24,
                                 .colour = paint(COLOUR_MUTED, 1),
                                 .typeface = TYPEFACE_ITALIC,
                                 .align = ALIGN_CENTRE});
        return;
    }
    float inner = MINIMAP_SIZE - 2 * MARGIN;
    Chart chart = chart_of(game, game->map->index, detail);
    chart_draw(canvas, &chart,
               &(ChartView){.window = rect_around(middle.x, middle.y, inner, inner),
                            .centre = {{(float)place.x, (float)place.z}},
                            .cell_size = CELL_SIZE,
                            .repeats = true});
    mark_party(canvas, middle, (float)place.yaw, CELL_SIZE);
    canvas_clip(canvas, NULL);
}
