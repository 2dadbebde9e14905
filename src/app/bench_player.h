// Stands in for the player while `bench` times frames. It presses the keys that a player would, and a
// sixtieth of a second passes with each frame however long that took, so every run draws the same pictures.
#pragma once

#include "app/bench_screen.h"
#include "app/session.h"

typedef struct {
    BenchScreen screen;
    Session *session; // borrowed
    Screen layout;
    int frame;          // the latest that was played
    GHashTable *visits; // how often it has made for each place
} BenchPlayer;

BenchPlayer bench_player_create(BenchScreen screen, Session *session, Screen layout);
void bench_player_clear(BenchPlayer *player);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BenchPlayer, bench_player_clear)

// Goes on to the next frame. Frame 0 is the game as it starts, so the opening of a screen is timed too. It
// fails if the screen does not open.
bool bench_player_advance(BenchPlayer *player, GError **error);

Scene bench_player_scene(const BenchPlayer *player);
