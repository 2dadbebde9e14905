// A scripted world typed into a test, and played through the commands that a player would use.
// Text that these return lives as long as the program.
#pragma once

#include "app/expectation.h"
#include "base/text.h"
#include "support/suite.h"
#include "support/worlds.h"

// A corridor of five cells, called Hall, which the party begins at the west end of, facing east. Its last
// cell is marked E. The features begin on line 2.
#define HALL(features)                                                                                       \
    "<maps><map name='Hall'><walls>|_._._._._</walls><marks>|_._._._E_</marks><start at='0,0' "              \
    "facing='east'/>\n" features "</map></maps>"

#define ON_USE(lua) "<script at='0,0' on='use'>" lua "</script>"

// As the file world.xml of the scratch folder. NULL if it has errors.
World *world_scripted(const char *xml, Diagnostics *diagnostics);

// Asserts that it loads with no fault.
Fixture playhouse_open(const char *xml);

// Plays commands that are separated by commas. Gives all that scripts said, told or failed with, between
// bars.
const char *play(const Fixture *fixture, const char *commands);

// The same for the latest command, or for the start.
const char *heard(const Fixture *fixture);

// What a script at the start gives for one `use`.
const char *outcome_of(const char *lua);

// Goes on from a save of the game, which must have cost it nothing.
void save_and_load(Fixture *fixture);

// Each as "file:line:column code message", on a line.
const char *faults_of(const char *xml);

#define assert_plays(fixture, commands, words) g_assert_cmpstr(play(&(fixture), commands), ==, words)
#define assert_expects(fixture, text) g_assert_cmpstr(expectation_check((fixture).game, text), ==, NULL)
