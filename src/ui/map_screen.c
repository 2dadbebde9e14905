#include "ui/map_screen.h"

#include "ui/map_layout.h"

#include <cglm/struct.h>

// At the first, the largest map fits the window.
static const float cell_sizes[] = {0.45F, 1.5F, 4, 6, 9, 13, 18, 24, 32, 44, 60};
enum { USUAL_ZOOM = 8, ZOOM_COUNT = G_N_ELEMENTS(cell_sizes) };

// How many cells the paper runs on past all that is known or written.
enum { PAPER_MARGIN = 24 };

// The cursor moves at least this far on the screen, and the view keeps it this far from the window's edge.
static const float LEAST_MOVE = 6;
static const float CURSOR_MARGIN = 60;

// A hand may shake this much during a click.
static const float LEAST_DRAG = 6;

int map_screen_floor(const MapScreen *map, const Game *game) {
    bool is_sound =
        map->floor < dungeon_map_count(game->dungeon) && atlas_is_visited(game->atlases[map->floor]);
    return is_sound ? map->floor : game->map->index;
}

ChartView map_screen_view(const MapScreen *map, Screen screen) {
    return (ChartView){.window = map_layout(screen).window,
                       .centre = map->centre,
                       .cell_size = cell_sizes[USUAL_ZOOM + map->zoom]};
}

static const Atlas *atlas_shown(const MapScreen *map, const MapScene *scene) {
    return scene->game->atlases[map_screen_floor(map, scene->game)];
}

static vec2s on_paper(const MapScreen *map, const MapScene *scene, vec2s place) {
    Area used = atlas_bounds(atlas_shown(map, scene));
    const Notebook *notebook = atlas_notebook(atlas_shown(map, scene));
    for (int i = 0; i < notebook_count(notebook); i++)
        area_include(&used, notebook_get(notebook, i)->cell);
    return (vec2s){{CLAMP(place.x, used.first.x - PAPER_MARGIN, used.last.x + PAPER_MARGIN),
                    CLAMP(place.y, used.first.y - PAPER_MARGIN, used.last.y + PAPER_MARGIN)}};
}

// The nearest to `wish` that leaves no blank paper at one side while something known is cut off at the other.
static float framed(float wish, int first, int last, float half_window) {
    float from_first = (float)first - 1 + half_window;
    float from_last = (float)last + 1 - half_window;
    return CLAMP(wish, MIN(from_first, from_last), MAX(from_first, from_last));
}

// Not even where it opens may tell a party that is lost where it is.
static void show_floor(MapScreen *map, const MapScene *scene, int floor) {
    const Game *game = scene->game;
    Area known = atlas_bounds(game->atlases[floor]);
    Cell middle = {(known.first.x + known.last.x) / 2, (known.first.y + known.last.y) / 2};
    map->floor = floor;
    map->cursor = floor == game->map->index && !game_is_lost(game) ? game->pose.cell : middle;
    map->centre = (vec2s){{map->cursor.x, map->cursor.y}};
    if (scene->detail == AUTOMAP_OFF)
        return;
    ChartView view = map_screen_view(map, scene->screen);
    map->centre.x =
        framed(map->centre.x, known.first.x, known.last.x, view.window.width / 2 / view.cell_size);
    map->centre.y =
        framed(map->centre.y, known.first.y, known.last.y, view.window.height / 2 / view.cell_size);
}

void map_screen_open(MapScreen *map, const MapScene *scene) {
    *map = (MapScreen){.is_open = true, .zoom = map->zoom};
    show_floor(map, scene, scene->game->map->index);
}

static void change_floor(MapScreen *map, const MapScene *scene, int step) {
    const Game *game = scene->game;
    for (int floor = map_screen_floor(map, game) + step;
         floor >= 0 && floor < dungeon_map_count(game->dungeon); floor += step) {
        if (atlas_is_visited(game->atlases[floor])) {
            show_floor(map, scene, floor);
            return;
        }
    }
    map->remark = step < 0 ? "You know of no floor above this one." : "You know of no floor below this one.";
}

static void move_cursor(MapScreen *map, const MapScene *scene, Direction direction) {
    ChartView view = map_screen_view(map, scene->screen);
    float stride = ceilf(LEAST_MOVE / view.cell_size);
    vec2s place = on_paper(map, scene,
                           (vec2s){{map->cursor.x + stride * direction_dx(direction),
                                    map->cursor.y + stride * direction_dy(direction)}});
    map->cursor = cell_nearest(place);
    float across = (view.window.width / 2 - CURSOR_MARGIN) / view.cell_size;
    float down = (view.window.height / 2 - CURSOR_MARGIN) / view.cell_size;
    map->centre = (vec2s){{CLAMP(map->centre.x, place.x - across, place.x + across),
                           CLAMP(map->centre.y, place.y - down, place.y + down)}};
}

// The cursor stays where it is on the screen.
static void zoom(MapScreen *map, int step) {
    float before = cell_sizes[USUAL_ZOOM + map->zoom];
    map->zoom = CLAMP(map->zoom + step, -USUAL_ZOOM, ZOOM_COUNT - 1 - USUAL_ZOOM);
    map->centre = glms_vec2_lerp((vec2s){{map->cursor.x, map->cursor.y}}, map->centre,
                                 before / cell_sizes[USUAL_ZOOM + map->zoom]);
}

// What the cursor's cell holds, to be changed.
static Jotting *edit(MapScreen *map, const MapScene *scene) {
    map->has_edit = true;
    map->edit = (MapEdit){map_screen_floor(map, scene->game),
                          notebook_read(atlas_notebook(atlas_shown(map, scene)), map->cursor)};
    return &map->edit.jotting;
}

static void draw_side(MapScreen *map, const MapScene *scene, Direction side) {
    Symbol *line = &edit(map, scene)->sides[side];
    *line = *line == SYMBOL_NONE ? SYMBOL_WALL : *line == SYMBOL_WALL ? SYMBOL_DOOR : SYMBOL_NONE;
}

// With nothing mapped for the player, the map's own icons are theirs to place too.
static void next_icon(MapScreen *map, const MapScene *scene) {
    Symbol *icon = &edit(map, scene)->icon;
    if (*icon == SYMBOL_NONE)
        *icon = SYMBOL_SKULL;
    else if (*icon == SYMBOL_CROSS)
        *icon = scene->detail == AUTOMAP_FULL ? SYMBOL_NONE : SYMBOL_STAIRS_DOWN;
    else
        *icon = *icon == SYMBOL_TRAP ? SYMBOL_NONE : *icon + 1;
}

// Walls that were drawn by hand are left alone while they do not show.
static void erase(MapScreen *map, const MapScene *scene) {
    Jotting *jotting = edit(map, scene);
    bool has_marks = jotting->note[0] || jotting->icon != SYMBOL_NONE;
    if (!has_marks && scene->detail == AUTOMAP_OFF)
        *jotting = jotting_blank(map->cursor);
    jotting->note[0] = '\0';
    jotting->icon = SYMBOL_NONE;
}

static void walk(MapScreen *map, const Game *game) {
    if (map_screen_floor(map, game) != game->map->index) {
        map->remark = "The party is on another floor.";
    } else if (game_is_lost(game)) {
        map->remark = "You must find your bearings first.";
    } else {
        map->travel = travel_plan(game, map->cursor);
        map->is_open = !map->travel && !cell_equal(map->cursor, game->pose.cell);
        map->remark = "You know of no safe way there.";
    }
}

static void steer(MapScreen *map, const MapScene *scene, Action action) {
    Direction direction = action == ACTION_UP     ? DIRECTION_NORTH
                          : action == ACTION_DOWN ? DIRECTION_SOUTH
                          : action == ACTION_LEFT ? DIRECTION_WEST
                                                  : DIRECTION_EAST;
    (map->is_pen_down ? draw_side : move_cursor)(map, scene, direction);
}

static void act_on_cell(MapScreen *map, Action action, const MapScene *scene) {
    if (action == ACTION_NOTE)
        map->note =
            note_editor_open(notebook_read(atlas_notebook(atlas_shown(map, scene)), map->cursor).note);
    else if (action == ACTION_ICON)
        next_icon(map, scene);
    else if (action == ACTION_ERASE)
        erase(map, scene);
    else if (action == ACTION_CONFIRM && scene->detail == AUTOMAP_OFF)
        map->is_pen_down = !map->is_pen_down;
    else if (action == ACTION_CONFIRM)
        walk(map, scene->game);
}

static void obey(MapScreen *map, Action action, const MapScene *scene) {
    if (action >= ACTION_UP && action <= ACTION_RIGHT) {
        steer(map, scene, action);
    } else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        zoom(map, action == ACTION_ZOOM_IN ? 1 : -1);
    } else if (action == ACTION_FLOOR_UP || action == ACTION_FLOOR_DOWN) {
        change_floor(map, scene, action == ACTION_FLOOR_UP ? -1 : 1);
    } else if (action == ACTION_FIND_PARTY) {
        show_floor(map, scene, scene->game->map->index);
    } else if (action == ACTION_MAP || action == ACTION_CANCEL) {
        map->is_open = action == ACTION_CANCEL && (map->tool || map->is_pen_down);
        map->tool = ACTION_NONE;
        map->is_pen_down = false;
    } else {
        act_on_cell(map, action, scene);
    }
}

// The pointer cannot be on a button and on a cell at once, so a button that needs a cell picks up a tool.
static void press_pointer(MapScreen *map, const MapScene *scene) {
    ChartView view = map_screen_view(map, scene->screen);
    Action button = map_button_at(scene->screen, scene->pointer);
    map->is_held = rect_contains(view.window, scene->pointer);
    map->is_dragged = false;
    map->held_at = chart_view_place(&view, scene->pointer);
    if (button == ACTION_NOTE || button == ACTION_ICON || button == ACTION_ERASE) {
        map->tool = map->tool == button ? ACTION_NONE : button;
    } else if (button == ACTION_UP) {
        map->remark = "Drag the map to move it.";
    } else if (button == ACTION_CONFIRM) {
        map->tool = ACTION_NONE;
    } else if (button) {
        obey(map, button, scene);
    }
}

void map_screen_act(MapScreen *map, Action action, const MapScene *scene) {
    map->remark = NULL;
    if (map->note.is_open) {
        if (note_editor_act(&map->note, action, scene->screen, scene->pointer))
            g_strlcpy(edit(map, scene)->note, map->note.text, NOTE_SIZE);
    } else if (action == ACTION_CLICK) {
        press_pointer(map, scene);
    } else {
        obey(map, action, scene);
    }
}

bool map_screen_point(MapScreen *map, const MapScene *scene) {
    if (map->note.is_open)
        return note_editor_point(&map->note, scene->screen, scene->pointer);
    ChartView view = map_screen_view(map, scene->screen);
    vec2s place = chart_view_place(&view, scene->pointer);
    if (map->is_held) {
        map->is_dragged |= glms_vec2_distance(place, map->held_at) * view.cell_size > LEAST_DRAG;
        if (map->is_dragged)
            map->centre =
                on_paper(map, scene, glms_vec2_add(map->centre, glms_vec2_sub(map->held_at, place)));
        return map->is_dragged;
    }
    Cell cell = cell_nearest(on_paper(map, scene, place));
    if (!rect_contains(view.window, scene->pointer) || cell_equal(cell, map->cursor))
        return false;
    map->cursor = cell;
    map->remark = NULL;
    return true;
}

static Direction nearest_side(Cell cell, vec2s place) {
    float dx = place.x - cell.x;
    float dy = place.y - cell.y;
    if (fabsf(dx) > fabsf(dy))
        return dx < 0 ? DIRECTION_WEST : DIRECTION_EAST;
    return dy < 0 ? DIRECTION_NORTH : DIRECTION_SOUTH;
}

void map_screen_let_go(MapScreen *map, const MapScene *scene) {
    bool is_click = map->is_held && !map->is_dragged && !map->note.is_open;
    map->is_held = false;
    if (!is_click)
        return;
    map->cursor = cell_nearest(on_paper(map, scene, map->held_at));
    if (!map->tool && scene->detail == AUTOMAP_OFF)
        draw_side(map, scene, nearest_side(map->cursor, map->held_at));
    else
        act_on_cell(map, map->tool ? map->tool : ACTION_CONFIRM, scene);
}
