// One game of the real `cadanam autoplay`, on a world that is typed into a test.
#pragma once

#include "base/text.h"
#include "support/json.h"

#include <stdbool.h>

// A map called "Test", and then `rest`.
#define TEST_WORLD(rows, features, rest)                                                                     \
    "<maps><map name='Test'><walls>\n" rows "\n</walls>" features "</map>" rest "</maps>"

// A monster that does nothing but attack.
#define BRUTE(name, traits) "<monster name='" name "' picture='sump-rat'><traits " traits "/></monster>"

typedef struct {
    cJSON *report;
    char *record;
} Played;

// The world is left in the scratch folder as world.xml. `options` may be NULL.
Played play_world(const char *xml, const char *const *options);
void played_clear(Played *played);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Played, played_clear)

bool played_won(const Played *played);
const char *played_why(const Played *played);

// How many of its commands begin so.
int played_count(const Played *played, const char *start);
