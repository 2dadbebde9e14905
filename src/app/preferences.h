// The player's settings during play, and their file.
#pragma once

#include "app/options.h"
#include "save/settings.h"

typedef struct {
    Settings now;           // the interface edits these
    Settings applied;       // as they last were
    Quality stored_quality; // differs from the one in use while --quality overrides it
    char *path;
    Diagnostics *diagnostics;
    bool is_first_start;
} Preferences;

// Prints the file's faults on standard error.
void preferences_load(Preferences *preferences, const Options *options);
void preferences_clear(Preferences *preferences);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Preferences, preferences_clear)

bool preferences_have_changed(const Preferences *preferences);

// Counts the settings as applied, and writes them. A file with faults is left for its owner to mend.
bool preferences_keep(Preferences *preferences, GError **error);
