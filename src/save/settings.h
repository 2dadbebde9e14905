// The player's choices, kept in an XML file that can be edited by hand: see docs/settings.md.
// But for the bindings, each is an int with a row in the table of save/setting.h.
#pragma once

#include "base/automap.h"
#include "base/comfort.h"
#include "base/diagnostic.h"
#include "base/quality.h"
#include "base/volume.h"
#include "input/bindings.h"

typedef enum { BATTLE_SLOW, BATTLE_NORMAL, BATTLE_FAST, BATTLE_FASTEST, BATTLE_SPEED_COUNT } BattleSpeed;

extern const char *const battle_speed_labels[BATTLE_SPEED_COUNT];

typedef struct {
    Quality quality;
    gboolean full_screen;
    int window_width, window_height;                // before the desktop's scale
    int field_of_view, interface_scale, step_speed; // in percent
    gboolean reduced_motion, flicker;
    Automap minimap, full_map;
    BattleSpeed battle_speed;
    Volumes volumes;
    Bindings bindings;
} Settings;

Settings settings_default(void);

Comfort settings_comfort(const Settings *settings);

// In the user's configuration folder. The caller frees it.
char *settings_path(void);

// Whatever the file leaves out, or gets wrong, keeps its default.
Settings settings_load(const char *path, Diagnostics *diagnostics);

// Makes the folder if need be. The old file stays whole if this fails.
bool settings_save(const Settings *settings, const char *path, GError **error);
