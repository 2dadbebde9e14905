// What stands round the edge of a battle: the band of words, the order of turns, the keys and the log.
#pragma once

#include "battle/playback.h"
#include "ui/screen.h"

// Any may be NULL.
typedef struct {
    const char *lead; // in gold, and then
    const char *text;
    const char *detail, *warning; // each under those
} BandWords;

void panels_draw_band(Canvas *canvas, const BandWords *words, float top);
void panels_draw_order(Canvas *canvas, const Playback *playback, const Game *game);

// The latest entries, for when they went by too fast to be read.
void panels_draw_recap(Canvas *canvas, const BattleLog *log);

// `scroll` is how much is below what is in sight. Returns the most that it can be.
float panels_draw_log(Canvas *canvas, const BattleLog *log, float scroll);

void panels_draw_keys(Canvas *canvas, const Occasion *occasion, bool is_auto);

// Where the reminder of one of the battle's own keys is; a click there stands for it.
Rect panels_key_place(Action action);
