// The player's choices, kept in an XML file that can be edited by hand: see docs/playing.md.
#pragma once

#include "base/automap.h"
#include "base/diagnostic.h"
#include "base/quality.h"
#include "input/bindings.h"

typedef struct {
    Quality quality;
    bool full_screen;
    Automap minimap, full_map;
    Bindings bindings;
} Settings;

Settings settings_default(void);

// In the user's configuration folder. The caller frees it.
char *settings_path(void);

// Whatever the file leaves out, or gets wrong, keeps its default.
Settings settings_load(const char *path, Diagnostics *diagnostics);

// Makes the folder if need be. The old file stays whole if this fails.
bool settings_save(const Settings *settings, const char *path, GError **error);
