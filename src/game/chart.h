// What a picture of one map shows, for a player or for its author. It decides; others draw.
// Every cell given here is on the map.
#pragma once

#include "base/automap.h"
#include "game/game.h"

typedef struct {
    const Map *map;
    const Atlas *atlas; // NULL to show everything
    const Game *game;   // says which fights are yet to be won, and where actors are; with none, as at first
    const bool *flags;
    Automap detail;
    const bool *reached; // for each cell; NULL if none is to be shown as unreachable
} Chart;

// One of the game's maps, as the party knows it.
Chart chart_of(const Game *game, int map, Automap detail);

// The cells that may show anything. `last` is before `first` if there are none.
Area chart_bounds(const Chart *chart);

typedef enum { GROUND_UNKNOWN, GROUND_FLOOR, GROUND_DARK, GROUND_UNREACHABLE } Ground;

Ground chart_ground(const Chart *chart, Cell cell);

// Both faces of an edge, as one thing.
typedef struct {
    Symbol line; // a wall, a door, a secret door, a gate or SYMBOL_NONE
    bool is_locked, is_one_way;
    Direction way; // through it, if it is one-way
} ChartEdge;

ChartEdge chart_edge(const Chart *chart, Cell cell, Direction side);

// What is shown for a feature in the cell: SYMBOL_NONE while it is unknown, and once it is gone.
// Locks and gates are shown by their edges.
Symbol chart_symbol(const Chart *chart, Cell cell, Standing standing);

// The icons of all that is in the cell, on its floor or on its walls.
SymbolSet chart_icons(const Chart *chart, Cell cell);

// What to call that symbol in the cell: stairs may have a title of their own. For the caller to g_free.
char *chart_name(const Chart *chart, Cell cell, Symbol symbol);

// A bit for each Direction that a roamer or a fire in the cell faces.
unsigned chart_facings(const Chart *chart, Cell cell);

SymbolSet edge_symbols(ChartEdge edge);
Symbol ground_symbol(Ground ground);

// All that appears anywhere on the chart.
SymbolSet chart_all_symbols(const Chart *chart);
