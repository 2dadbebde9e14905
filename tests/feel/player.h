// A session with no window, whose input and time come from the test.
#pragma once

#include "app/session.h"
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
    Screen screen;
} Player;

// At the map's start, with the default settings and a window of 1280x720.
Player *player_create(const char *xml);

// The same in a world, which it takes.
Player *player_in(World *world);
void player_destroy(Player *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Player, player_destroy)

// True if the picture must be drawn again.
bool player_send(Player *player, InputEvent event);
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
