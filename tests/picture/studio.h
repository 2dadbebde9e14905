// What the picture tests share: maps to look at, places to look from, and the real renderer with no window.
#pragma once

#include "content/map.h"
#include "support/worlds.h"
#include "view/renderer.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_destroy)

// A map with no walls inside, in the default theme.
Map *map_of_size(int width, int height, bool wraps);

// Rows as in a <walls> block, one to a line.
Map *map_of_rows(const char *rows, bool wraps);

// Every kind of edge, in any arrangement. The same seed gives the same map.
Map *map_at_random(guint32 seed, int side, bool wraps);

// What the eye sees at random moments of a random walk from `start`: at rest, mid-step, mid-turn, in a
// doorway and in a bump, and at the usual field and the widest. Each is a Scene.
GArray *scenes_of_walk(const Map *map, Pose start, guint32 seed, int count);

// A game on a copy of the map.
Fixture fixture_on(const Map *map, Pose start);

Scene scene_at(Pose pose);

typedef struct Studio Studio;

// There is one for the whole program, as a GL context is slow to make.
Studio *studio_open(void);
void studio_close(Studio *studio);

// Draws this map at this quality from now on.
void studio_show(Studio *studio, const Map *map, Quality quality);

// Of the map being shown, whatever the scene says.
Image studio_shoot(Studio *studio, Scene scene);

// What the party sees, at rest.
Image studio_look(Studio *studio, const Game *game, Quality quality);

Renderer *studio_renderer(const Studio *studio);
Batch *studio_batch(const Studio *studio);
ImageQueue *studio_images(const Studio *studio);

int pixels_differing(const Image *a, const Image *b);

// Those that a Scene's `show_gaps` leaves magenta, wholly or in part.
int pixels_of_gap(const Image *image);

void add_wall_tests(Studio *studio);
void add_secret_tests(Studio *studio);
void add_light_tests(Studio *studio);
void add_eye_tests(Studio *studio);
void add_feature_tests(Studio *studio);
void add_look_tests(Studio *studio);
void add_loading_tests(Studio *studio);
void add_actor_tests(Studio *studio);
void add_town_tests(Studio *studio);
void add_text_tests(Studio *studio);
void add_battle_tests(void);
