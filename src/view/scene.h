// One moment of the dungeon, as the renderer is asked to draw it.
#pragma once

#include "base/comfort.h"
#include "game/game.h"
#include "view/camera.h"
#include "view/passage.h"

#include <cglm/types-struct.h>

// What hides the view. Lengths are shares of the picture's width, from its left.
typedef struct {
    vec4s wash;                       // over all of it; premultiplied
    float curtain_start, curtain_end; // black
    float grace;                      // from 0 to 1: a pale light at the sides
    float slide;                      // moves the view to the right
} Veil;

typedef struct Pageant Pageant;

typedef struct {
    const Map *map;
    Viewpoint eye;
    float lift; // raises the eye
    Viewpoint party;
    Passage passage;
    const float
        *flags;   // from 0 to 1 for each of the world's: how far its gates have risen, or its key is taken
    float spikes; // how far a trap under the party has sprung
    const Game *game;       // says which fights are yet to be won; with none, all are
    bool in_battle;         // the screen draws the foes itself, so no fight's monsters stand in their cells
    const Pageant *pageant; // the actors; may be NULL
    struct {
        const ActorKind *carried; // may be NULL
        float hoisted;            // from 0 to 1, as that comes up into view
        float slash;              // the same, through a blow
    } hands;
    Veil veil;
    Comfort comfort;
    int hidden_rows; // of pixels at the picture's foot, which are not drawn, as the interface covers them
    double seconds;  // for the flames
    // For tests: draw every cell in range, whole and with the fullest shader; draw even what the fog all but
    // hides; leave pure magenta wherever nothing is drawn.
    bool unculled, keeps_faint, show_gaps;
} Scene;

// Its clock, as what bobs and what flickers should read it: either may have been stopped.

static inline double scene_sway_seconds(const Scene *scene) {
    return scene->seconds * comfort_sway(scene->comfort);
}

static inline double scene_flame_seconds(const Scene *scene) {
    return scene->seconds * comfort_flicker(scene->comfort);
}
