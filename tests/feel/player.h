// A session with no window, whose input and time come from the test.
#pragma once

#include "app/steward.h"
#include "pads.h"
#include "support/worlds.h"
#include "ui/settings_screen.h"

#define assert_near(value, expected) g_assert_cmpfloat_with_epsilon(value, expected, 1e-6)

// One cell that wraps, so that nothing ever stops the party, and the camera's place counts its steps.
#define ENDLESS_PLAIN WORLD_XML("wrap='true'", "..")

typedef struct {
    Fixture fixture;
    Game *game;
    Settings settings;
    Session *session;
    Steward *steward; // may be NULL
    Screen screen;
    Pads pads;        // one is in the first port
    int devices_used; // a bit for each
} Player;

// At the map's start, with the default settings and a window of 1280x720.
Player *player_create(const char *xml);

// The same in a world, which it takes.
Player *player_in(World *world);
void player_destroy(Player *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Player, player_destroy)

// One who borrows a game that has a steward, and is not destroyed. Its own settings are only read.
Player player_at(Session *session, Steward *steward);

// True if the picture must be drawn again.
bool player_send(Player *player, InputEvent event);
bool player_point(Player *player, Rect place); // at its centre

// Sends what has changed on the pads.
void player_poll(Player *player);

// A pad's controls go by way of its state, as they do in the window.
void player_press(Player *player, Control control);
void player_release(Player *player, Control control);
void player_tap(Player *player, Control control);

SettingsScreen *player_settings_screen(const Player *player);

// With the keys alone, from the dungeon, the menu or the Settings screen. It looks on the open page first.
void player_go_to_setting(Player *player, const char *label);

// Lets that much time pass, in one frame.
void player_wait(Player *player, double seconds);

Viewpoint player_place(const Player *player);

// Lets the party come to rest, and tells where the camera is then, such as "0,-2 east".
// The text lives as long as the program.
const char *player_rest(Player *player);
