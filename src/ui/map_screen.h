// The full map: a cursor on one of the floors that the party has been on. It reads the game, and leaves what
// the player asks of it in `travel` and `edit`, for its owner to take.
#pragma once

#include "game/travel.h"
#include "ui/chart_view.h"
#include "ui/note_editor.h"
#include "ui/screen.h"

// What is to be written on one of the world's maps.
typedef struct {
    int map;
    Jotting jotting;
} MapEdit;

// All zeroes is closed.
typedef struct {
    bool is_open;
    int floor;
    Cell cursor;
    vec2s centre;
    int zoom;         // steps from the usual
    Action tool;      // chosen with the pointer, for the next cell that is clicked
    bool is_pen_down; // a direction draws on that side of the cursor
    bool is_held, is_dragged;
    vec2s held_at; // the place under the pointer, in cells
    const char *remark;
    NoteEditor note;
    Travel *travel;
    bool has_edit;
    MapEdit edit;
} MapScreen;

extern const ScreenDef map_screen;

// All that the map is used in.
typedef struct {
    const Game *game;
    Automap detail;
    Screen screen;
    vec2s pointer;
} MapScene;

void map_screen_open(MapScreen *map, const MapScene *scene);
void map_screen_act(MapScreen *map, Action action, const MapScene *scene);

// The pointer has moved. True if the picture has changed.
bool map_screen_point(MapScreen *map, const MapScene *scene);

// The button of ACTION_CLICK has been let go: a click, unless the map was dragged.
void map_screen_let_go(MapScreen *map, const MapScene *scene);

// The floor that is shown. The world may have been reloaded since it was chosen.
int map_screen_floor(const MapScreen *map, const Game *game);

ChartView map_screen_view(const MapScreen *map, Screen screen);

void map_screen_draw(const MapScreen *map, Canvas *canvas, const MapScene *scene, const KeyNames *keys);
