#include "ui/map_screen.h"

#include "ui/chart_marks.h"
#include "ui/label.h"
#include "ui/map_layout.h"
#include "ui/ornament.h"
#include "ui/palette.h"

static void draw_title(Canvas *canvas, const Game *game, int floor, MapLayout layout) {
    int number = 0;
    int count = 0;
    for (int i = 0; i < dungeon_map_count(game->dungeon); i++) {
        count += atlas_is_visited(game->atlases[i]);
        number = i == floor ? count : number;
    }
    Rect window = layout.window;
    float baseline = window.y - 16;
    label_draw(canvas, dungeon_map(game->dungeon, floor)->name, window.x + window.width / 2, baseline,
               &(LabelStyle){.size = 30,
                             .colour = paint(COLOUR_TEXT, 1),
                             .align = ALIGN_CENTRE,
                             .max_width = window.width - 400});
    LabelStyle aside = {.size = 19, .colour = paint(COLOUR_MUTED, 1), .typeface = TYPEFACE_ITALIC};
    label_draw(canvas, floor == game->map->index && game_is_lost(game) ? "You are lost" : "North is up",
               window.x + 12, baseline, &aside);
    g_autofree char *which = g_strdup_printf("Floor %d of %d known", number, count);
    aside.align = ALIGN_RIGHT;
    if (count > 1)
        label_draw(canvas, which, window.x + window.width - 12, baseline, &aside);
    ornament_rule(canvas, window.x + window.width / 2, window.y - 5, window.width - 80);
}

static void draw_cursor(Canvas *canvas, const MapScreen *map, const ChartView *view) {
    vec2s middle = chart_view_middle(view, map->cursor);
    // Inside the cell where there is room, so as not to hide its walls.
    float size = view->cell_size > 20 ? view->cell_size - 7 : MAX(view->cell_size + 8, 12);
    mark_frame(canvas, rect_around(middle.x, middle.y, size, size), 2, paint(COLOUR_MAP_CURSOR, 0.9F));
    for (int side = 0; map->is_pen_down && side < DIRECTION_COUNT; side++) {
        float reach = MAX(size, view->cell_size) / 2 + 9;
        canvas_arrowhead(
            canvas, (vec2s){{middle.x + direction_dx(side) * reach, middle.y + direction_dy(side) * reach}},
            side, 14, paint(COLOUR_MAP_CURSOR, 1));
    }
}

// What is in the cursor's cell.
static char *describe(const Chart *chart, Cell cell) {
    Jotting jotting = notebook_read(atlas_notebook(chart->atlas), cell);
    SymbolSet symbols = symbol_bit(jotting.icon);
    bool is_on_map = map_contains(chart->map, cell);
    if (is_on_map)
        symbols |= chart_icons(chart, cell) | symbol_bit(ground_symbol(chart_ground(chart, cell)));
    GString *words = g_string_new(NULL);
    if (jotting.note[0])
        g_string_printf(words, "“%s”", jotting.note);
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (!(symbols & symbol_bit(symbol)))
            continue;
        g_autofree char *name = is_on_map ? chart_name(chart, cell, symbol) : g_strdup(symbol_label(symbol));
        g_string_append_printf(words, "%s%s", words->len ? "  ·  " : "", name);
    }
    return g_string_free(words, FALSE);
}

static const char *advice(const MapScreen *map, Automap detail, Device device) {
    if (map->tool == ACTION_NOTE)
        return "Click a cell to write on it.";
    if (map->tool == ACTION_ICON)
        return "Click a cell to mark it, and again for the next icon.";
    if (map->tool == ACTION_ERASE)
        return "Click a cell to rub out your marks.";
    if (map->is_pen_down)
        return "Press a direction for a wall on that side, again for a door, and again for neither.";
    if (device == DEVICE_PAD)
        return detail == AUTOMAP_OFF ? "Automapping is off. Put the pen down to draw walls and doors."
                                     : "Choose a cell that you know to walk there.";
    return detail == AUTOMAP_OFF ? "Automapping is off. Click an edge to draw a wall, and again for a door."
                                 : "Click a cell that you know to walk there. Drag the map to move it.";
}

static void draw_words(Canvas *canvas, const MapScreen *map, const Chart *chart, Rect window, Device device) {
    g_autofree char *contents = describe(chart, map->cursor);
    bool is_advice = !map->remark && (!*contents || map->is_pen_down);
    label_draw(canvas,
               is_advice     ? advice(map, chart->detail, device)
               : map->remark ? map->remark
                             : contents,
               window.x + window.width / 2, window.y + window.height + 27,
               &(LabelStyle){.size = is_advice ? 19 : 21,
                             .colour = paint(is_advice     ? COLOUR_MUTED
                                             : map->remark ? COLOUR_GOLD
                                                           : COLOUR_TEXT,
                                             1),
                             .typeface = is_advice ? TYPEFACE_ITALIC : TYPEFACE_REGULAR,
                             .align = ALIGN_CENTRE,
                             .max_width = window.width - 20});
}

// One sign stands for stairs, hoists and whatever else a map calls them.
static const char *legend_name(Symbol symbol) {
    return symbol == SYMBOL_STAIRS_DOWN ? "Way down"
           : symbol == SYMBOL_STAIRS_UP ? "Way up"
                                        : symbol_label(symbol);
}

static void draw_legend(Canvas *canvas, SymbolSet symbols, Rect panel) {
    const float header = 62;
    ornament_panel(canvas, panel);
    label_draw(canvas, "Legend", panel.x + panel.width / 2, panel.y + 38,
               &(LabelStyle){.size = 25, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_CENTRE});
    ornament_rule(canvas, panel.x + panel.width / 2, panel.y + 49, panel.width - 40);
    int count = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        count += (symbols & symbol_bit(symbol)) != 0;
    float pitch = MIN(31, (panel.height - header - 12) / MAX(count, 1));
    float size = MIN(24, pitch - 1);
    vec2s at = {{panel.x + 34, panel.y + header + pitch / 2}};
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (!(symbols & symbol_bit(symbol)))
            continue;
        mark_legend_entry(canvas, symbol, legend_name(symbol), at, size);
        at.y += pitch;
    }
}

// "WASD", where all four have such short names.
static char *name_of_moves(const KeyNames *keys) {
    const Action moves[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        g_string_append(names, key_name(keys, moves[i]));
    bool is_short = g_utf8_strlen(names->str, -1) <= (glong)G_N_ELEMENTS(moves);
    return is_short ? g_strdup(names->str) : g_strconcat(key_name(keys, ACTION_UP), " …", NULL);
}

static void draw_button(Canvas *canvas, const MapScreen *map, const MapScene *scene, const KeyNames *keys,
                        int index) {
    MapButton button = map_buttons[index];
    Rect place = map_button_place(scene->screen, index);
    if (button.action == ACTION_CONFIRM && scene->detail == AUTOMAP_OFF)
        button.label = map->is_pen_down ? "Lift the pen" : "Draw";
    bool is_chosen = button.action == map->tool || (button.action == ACTION_CONFIRM && map->is_pen_down);
    if (is_chosen)
        ornament_band(canvas, place, 0.3F, paint(COLOUR_RED, 1));
    float x = place.x + place.width / 2;
    g_autofree char *key =
        button.action == ACTION_UP ? name_of_moves(keys) : g_strdup(key_name(keys, button.action));
    if (*key)
        ornament_key_cap(canvas, key, x + ornament_key_cap_width(canvas, key) / 2, place.y + 19);
    label_draw(canvas, button.label, x, place.y + 52,
               &(LabelStyle){.size = 19,
                             .colour = paint(is_chosen ? COLOUR_GOLD : COLOUR_TEXT, 1),
                             .align = ALIGN_CENTRE});
}

void map_screen_draw(const MapScreen *map, Canvas *canvas, const MapScene *scene, const KeyNames *keys) {
    const Game *game = scene->game;
    Rect whole = {0, 0, scene->screen.width, scene->screen.height};
    MapLayout layout = map_layout(scene->screen);
    int floor = map_screen_floor(map, game);
    Chart chart = chart_of(game, floor, scene->detail);
    ChartView view = map_screen_view(map, scene->screen);
    canvas_fill(canvas, whole, paint(COLOUR_INK, 0.8F));
    ornament_panel(canvas, layout.sheet);
    draw_title(canvas, game, floor, layout);
    SymbolSet symbols = chart_draw(canvas, &chart, &view);
    bool has_party = floor == game->map->index && !game_is_lost(game);
    if (has_party)
        mark_party(canvas, chart_view_middle(&view, game->pose.cell), direction_angle(game->pose.facing),
                   view.cell_size);
    draw_cursor(canvas, map, &view);
    canvas_clip(canvas, NULL);
    draw_words(canvas, map, &chart, layout.window, keys->device);
    draw_legend(canvas, symbols | symbol_bit(has_party ? SYMBOL_PARTY : SYMBOL_NONE), layout.legend);
    ornament_panel(canvas, layout.bar);
    for (int i = 0; i < MAP_BUTTON_COUNT; i++)
        draw_button(canvas, map, scene, keys, i);
    if (map->note.is_open)
        note_editor_draw(&map->note, canvas, keys);
}
