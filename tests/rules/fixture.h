// A game on a typed map, played through the commands that a player would use.
#pragma once

#include "game/game.h"
#include "support/worlds.h"

// Three cells by three, with no walls inside.
#define OPEN_ROOM WORLD_XML("", "......\n......\n......")

// One map, on which the party starts in the south-west corner, facing north.
#define FURNISHED(attributes, rows, features)                                                                \
    "<maps><map name='Test' " attributes "><walls>" rows "</walls>" features "</map></maps>"

// Ends the features of FURNISHED and begins those of a second map, called "Below".
#define BELOW(rows) "</map><map name='Below'><walls>" rows "</walls>"

// At the first map's own start.
Fixture fixture_begin(const char *xml);

Fixture fixture_start(const char *xml, int x, int y, Direction facing);

// Applies the command, and tells its events and where they leave the party:
// "door east one-way, step east: 2,1 north". The text lives as long as the program.
const char *fixture_play(const Fixture *fixture, const char *command);

// The same for the latest command, or for the start.
const char *fixture_story(const Fixture *fixture);

#define assert_plays(fixture, command, story) g_assert_cmpstr(fixture_play(&(fixture), command), ==, story)
