// What a player with no window would hear.
#pragma once

#include "app/soundtrack.h"
#include "feel/player.h"

// The world is one map with those rows and features, and with `rules` beside it.
#define SOUND_MAP(rules, attributes, rows, features)                                                         \
    "<maps>" rules "<map name='Test' " attributes "><walls>\n" rows "\n</walls>" features "</map></maps>"

// The names of the sounds since it was last asked, such as "door step-stone". The text lives as long as the
// program.
const char *player_take_sounds(Player *player);

// Lets that much time pass, a frame at a time, and then does the same.
const char *player_listen(Player *player, double seconds);

// Taps the control, and listens for two seconds.
const char *player_hear(Player *player, Control control);
#define assert_hears(player, control, names) g_assert_cmpstr(player_hear(player, control), ==, names)

// The same as a player's, but with its scripts compiled. It is world.xml in the scratch folder.
Player *player_with_scripts(const char *xml);
