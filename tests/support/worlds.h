// Worlds typed into a test.
#pragma once

#include "game/game.h"

// The text of a world with one map, called "Test". Its first row is on line 2.
#define WORLD_XML(attributes, rows)                                                                          \
    "<maps><map name=\"Test\" " attributes "><walls>\n" rows "\n</walls></map></maps>\n"

// Asserts that it loads, though it may have warnings.
World *world_from(const char *xml);

// The same with a few plain rules in place of the game's. It loads far sooner, and no change of balance can
// upset a test that uses it.
#define BARE_DATA_FOLDER SOURCE_FOLDER "/tests/support/bare"
World *bare_world_from(const char *xml);

// A game with the world and dungeon that it needs.
typedef struct {
    World *world;
    Dungeon *dungeon;
    Game *game;
} Fixture;

// Takes the world. The party starts at `start` on the first map, or at that map's start if it is NULL.
Fixture fixture_of(World *world, Difficulty difficulty, const Pose *start);
void fixture_clear(Fixture *fixture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)
