// What a floor is called, and how it looks.
#pragma once

#include "content/monster.h"

#include <stdint.h>

enum { MOOD_WRITINGS = 4 };

typedef struct {
    const char *noun;
    const char *surfaces; // attributes of its <theme>
    unsigned ambient, fog, torch;
    Kin kin;                             // bands that have these are likelier
    const char *epithet;                 // of its tougher monsters
    const char *centrepiece;             // a prop
    const char *ornament;                // a prop that stands in rows
    const char *writings[MOOD_WRITINGS]; // for its signs
    bool has_banners; // and cobbles round its centrepieces: both suit only the gaol's stone
} Mood;

// No two of MOST_FLOORS in a row have the same name, or the same key.
typedef struct {
    const Mood *mood;
    char name[40];
    char key[24];
} Setting;

Setting setting_of(uint64_t seed, int depth);

// Appends its <theme>, called "depth-N", whose light fails with depth.
void mood_write_theme(const Mood *mood, int depth, GString *text);
