#include "app/nursery_draw.h"

#include "base/text.h"
#include "ui/chart_marks.h"
#include "ui/chart_view.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

#include <math.h>

static const float SIDE_WIDTH = 380;
static const float INSET = 26;
static const float HEADING_HEIGHT = 62;
static const float PITCH = 27;
static const float KEY_PITCH = 33;
enum { KEY_COUNT = 5 };

static LabelStyle style_of(float size, unsigned colour) {
    return (LabelStyle){.size = size, .colour = paint(colour, 1)};
}

static void draw_heading(Canvas *canvas, Rect panel, const char *text) {
    LabelStyle style = {.size = 28,
                        .colour = paint(COLOUR_TEXT, 1),
                        .align = ALIGN_CENTRE,
                        .max_width = panel.width - 2 * INSET};
    ornament_panel(canvas, panel);
    label_draw(canvas, text, rect_centre(panel).x, panel.y + 40, &style);
    ornament_rule(canvas, rect_centre(panel).x, panel.y + 52, panel.width - 4 * INSET);
}

static ChartView view_of(const Map *map, Rect panel) {
    Rect room = {panel.x + INSET, panel.y + HEADING_HEIGHT + 8, panel.width - 2 * INSET,
                 panel.height - HEADING_HEIGHT - 8 - INSET};
    float size = fminf(room.width / map->width, room.height / map->height);
    return (ChartView){.window = rect_grown(room, 8),
                       .centre = {{(map->width - 1) / 2.0F, (map->height - 1) / 2.0F}},
                       .cell_size = size < 4 ? size : floorf(size)};
}

static unsigned bud_colour(guint place) {
    return place == 0 ? COLOUR_GOLD : COLOUR_SOUL;
}

// The newest room is lit, and each bud is an arrow on its wall.
static void draw_growth(Canvas *canvas, const Grower *grower, const ChartView *view) {
    const Plan *plan = grower->plan;
    g_autofree bool *open = g_new(bool, plan_area(plan));
    for (int i = 0; i < plan_area(plan); i++)
        open[i] = plan->tiles[i].room != NO_ROOM;
    chart_draw(canvas, &(Chart){.map = plan->map, .detail = AUTOMAP_FULL, .reached = open}, view);
    float size = view->cell_size;
    Area all = plan_bounds(plan);
    for (Cell cell = all.first; area_holds(all, cell); cell = area_next(all, cell)) {
        vec2s at = chart_view_middle(view, cell);
        if (plan_tile(plan, cell)->room == plan_room_count(plan) - 1)
            canvas_fill(canvas, rect_around(at.x, at.y, size, size), paint(COLOUR_GOLD, 0.22F));
    }
    guint place = grower->buds.length;
    for (const GList *link = grower->buds.tail; link; link = link->prev) {
        Pose wall = bud_wall(plan, link->data);
        vec2s tip = {{wall.cell.x + 0.75F * direction_dx(wall.facing),
                      wall.cell.y + 0.75F * direction_dy(wall.facing)}};
        canvas_arrowhead(canvas, chart_view_point(view, tip), wall.facing, fmaxf(0.8F * size, 8),
                         paint(bud_colour(--place), 1));
    }
}

// Returns the symbols that it drew.
static SymbolSet draw_floor(Canvas *canvas, const Nursery *nursery, Rect panel) {
    const Plan *plan = nursery->grower->plan;
    ChartView view = view_of(plan->map, panel);
    int rooms = plan_room_count(plan);
    g_autofree char *count = g_strdup_printf("%d room%s", rooms, text_plural(rooms));
    draw_heading(canvas, panel, nursery_is_done(nursery) ? dungeon_map(nursery->dungeon, 0)->name : count);
    SymbolSet symbols = 0;
    if (nursery_is_done(nursery)) {
        Chart chart = survey_chart(&nursery->survey, 0);
        symbols = chart_draw(canvas, &chart, &view);
    } else {
        draw_growth(canvas, nursery->grower, &view);
    }
    canvas_clip(canvas, NULL);
    return symbols;
}

static void draw_buds(Canvas *canvas, const Grower *grower, Rect list) {
    bool is_queue = grower->growth == GROWTH_QUEUE;
    LabelStyle note = {.size = 19, .colour = paint(COLOUR_MUTED, 1), .typeface = TYPEFACE_ITALIC};
    const char *rule = is_queue ? "New doorways join at the bottom" : "New doorways go on top";
    float y = list.y + PITCH / 2;
    label_draw(canvas, grower->buds.length > 0 ? rule : "Empty, so every room may bud again", list.x, y + 6,
               &note);
    guint room = (guint)(list.height / PITCH) - 1, place = 0;
    guint shown = grower->buds.length <= room ? room : room - 1;
    for (const GList *link = grower->buds.head; link && place < shown; link = link->next, place++) {
        const Bud *bud = link->data;
        y += PITCH;
        g_autofree char *words = g_strdup_printf(
            "Room %d, a %s: %s", bud->room + 1,
            shape_def(plan_room(grower->plan, bud->room)->outline.shape)->name, direction_name(bud->side));
        LabelStyle style = style_of(20, place == 0 ? COLOUR_GOLD : COLOUR_TEXT);
        canvas_arrowhead(canvas, (vec2s){{list.x + 9, y}}, bud->side, 16, paint(bud_colour(place), 1));
        label_draw(canvas, words, list.x + 28, y + 6, &style);
    }
    g_autofree char *rest = g_strdup_printf("And %u more", grower->buds.length - place);
    if (place < grower->buds.length)
        label_draw(canvas, rest, list.x + 28, y + PITCH + 6, &note);
}

static void draw_legend(Canvas *canvas, SymbolSet symbols, Rect list) {
    int count = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        int row = count / 2;
        vec2s at = {{list.x + 11 + count % 2 * list.width / 2, list.y + (row + 0.5F) * (PITCH + 3)}};
        if (!(symbols & symbol_bit(symbol)) || at.y > list.y + list.height)
            continue;
        mark_legend_entry(canvas, symbol, symbol_label(symbol), at, 24);
        count++;
    }
}

static void draw_keys(Canvas *canvas, const Nursery *nursery, Rect place) {
    const char *running = nursery->is_running ? "Pause" : "Run";
    const char *const keys[KEY_COUNT][2] = {
        {"Space", nursery_is_done(nursery) ? NULL : "Grow one room"},
        {"Enter", nursery_is_done(nursery) ? "Walk this floor" : running},
        {"← →", "Another seed"},
        {"Tab", nursery->recipe.growth == GROWTH_QUEUE ? "Grow by stack" : "Grow by queue"},
        {"Esc", "Quit"}};
    LabelStyle style = style_of(20, COLOUR_TEXT);
    for (int i = 0; i < KEY_COUNT; i++) {
        float y = place.y + (i + 0.5F) * KEY_PITCH;
        if (!keys[i][1])
            continue;
        ornament_key_cap(canvas, keys[i][0], place.x + 70, y);
        label_draw(canvas, keys[i][1], place.x + 84, y + 6, &style);
    }
}

void nursery_draw(const Nursery *nursery, Canvas *canvas) {
    Screen screen = canvas_screen(canvas);
    Rect side = {screen.width - SCREEN_MARGIN - SIDE_WIDTH, SCREEN_MARGIN, SIDE_WIDTH,
                 screen.height - 2 * SCREEN_MARGIN};
    SymbolSet symbols = draw_floor(
        canvas, nursery, (Rect){SCREEN_MARGIN, SCREEN_MARGIN, side.x - 2 * SCREEN_MARGIN, side.height});
    g_autofree char *heading = g_strdup_printf("Seed %" G_GUINT64_FORMAT ", by %s", nursery->recipe.seed,
                                               growth_names[nursery->recipe.growth]);
    draw_heading(canvas, side, heading);
    Rect keys = {side.x + INSET, side.y + side.height - 18 - KEY_COUNT * KEY_PITCH, side.width - 2 * INSET,
                 0};
    Rect list = {keys.x, side.y + HEADING_HEIGHT + 4, keys.width, keys.y - side.y - HEADING_HEIGHT - 24};
    if (nursery_is_done(nursery))
        draw_legend(canvas, symbols, list);
    else
        draw_buds(canvas, nursery->grower, list);
    ornament_rule(canvas, rect_centre(side).x, keys.y - 10, side.width - 4 * INSET);
    draw_keys(canvas, nursery, keys);
}
