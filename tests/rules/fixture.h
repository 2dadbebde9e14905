// A game on a typed map, played through the commands that a player would use.
#pragma once

#include "game/game.h"
#include "support/worlds.h"

// Three cells by three, with no walls inside.
#define OPEN_ROOM WORLD_XML("", "......\n......\n......")

Fixture fixture_start(const char *xml, int x, int y, Direction facing);

// Applies the command, and tells its events and where they leave the party:
// "door east one-way, step east: 2,1 north". The text lives as long as the program.
const char *fixture_play(const Fixture *fixture, const char *command);

#define assert_plays(fixture, command, story) g_assert_cmpstr(fixture_play(&(fixture), command), ==, story)
