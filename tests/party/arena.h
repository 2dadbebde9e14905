// A party in a typed world, on the bare rules: heroes of 100 HP and 10 MP, whose attack does 4.
#pragma once

#include "game/fighter.h"
#include "support/suite.h"
#include "support/worlds.h"

// A corridor of four cells, with the party at its west end, facing east.
#define CORRIDOR(rules, features)                                                                            \
    "<maps>" rules "<map name='Test'><walls>........</walls><start at='0,0' facing='east'/>" features        \
    "</map></maps>"

// Ann, who knows the ability "x".
#define ADEPT(ability) ability "<class name='hero' base='hero'><learn level='1' ability='x'/></class>"

// Ann, Bo and Cy in front and Di behind, who act in that order, and before any monster.
#define PACED(speed) "<class name='s" #speed "' base='hero'><first speed='" #speed "'/></class>"
#define FOUR(pack)                                                                                           \
    PACED(800)                                                                                               \
    PACED(400)                                                                                               \
    PACED(200)                                                                                               \
    PACED(100)                                                                                               \
    "<party gold='100'><member name='Ann' class='s800'/><member name='Bo' class='s400'/>"                    \
    "<member name='Cy' class='s200'/><member name='Di' class='s100'/>" pack "</party>"

// A slow monster of 1000 HP, called "m".
#define BRUTE(traits, moves)                                                                                 \
    "<monster name='m' picture='sump-rat'><traits hp='1000' " traits "/>" moves "</monster>"
#define FIGHT(front) "<fight at='1,0' front='" front "'/>"

// On normal combat.
Fixture arena_enter(const char *xml);
Fixture arena_of(World *world, GameDesc desc);

// The same, and one step east.
Fixture arena_fight(const char *xml);

// Applies commands, with a ";" between them, and tells the events of the last, but for turns and rounds:
// "act 1 attack a, damage a 4". A refusal is told instead, and only the last command may be refused.
// The text lives as long as the program.
const char *arena_play(const Fixture *fixture, const char *commands);
const char *arena_story(const Game *game);

// With a "; " between them.
const char *arena_choices(const Fixture *fixture);

#define assert_plays(fixture, commands, story) g_assert_cmpstr(arena_play(&(fixture), commands), ==, story)

static inline Vitals *member_vitals(const Fixture *fixture, int member) {
    return &fixture->game->party.members[member].vitals;
}
