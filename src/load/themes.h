// The game's themes and a world's own. A theme may be used, or be the base of another, before it is defined.
#pragma once

#include "load/surfaces.h"

#define DEFAULT_THEME "gaol"

enum { WORLD_MAX_THEMES = 200 };

typedef struct {
    World *world;
    Diagnostics *diagnostics;
    NameTable names;
    GPtrArray *drafts;
    guint games_count; // how many of the drafts are the game's own
    GArray *wearers;
    bool is_over_limit;
} Themes;

Themes themes_create(World *world, Diagnostics *diagnostics);
void themes_clear(Themes *themes);

void themes_read(Themes *themes, Surfaces *surfaces, const XmlElement *element);

// Those that were read so far are the game's: a world may replace each of them.
void themes_end_games_own(Themes *themes);

// Notes the theme that a <map> asks for. `map` is NULL if it could not be built.
void themes_dress(Themes *themes, const XmlElement *element, const Origin *origin, Map *map);

void themes_resolve(Themes *themes);
