#include "app/preferences.h"

#include "app/output.h"
#include "base/error.h"

#include <string.h>

void preferences_load(Preferences *preferences, const Options *options) {
    *preferences = (Preferences){.path = settings_path(), .diagnostics = diagnostics_create()};
    preferences->is_first_start = !g_file_test(preferences->path, G_FILE_TEST_EXISTS);
    preferences->now = preferences->is_first_start
                           ? settings_default()
                           : settings_load(preferences->path, preferences->diagnostics);
    print_diagnostics(preferences->diagnostics, stderr);
    preferences->stored_quality = preferences->now.quality;
    if (options->has_quality)
        preferences->now.quality = options->quality;
    preferences->applied = preferences->now;
}

void preferences_clear(Preferences *preferences) {
    g_free(preferences->path);
    diagnostics_destroy(preferences->diagnostics);
}

bool preferences_have_changed(const Preferences *preferences) {
    const Settings *now = &preferences->now;
    const Settings *applied = &preferences->applied;
    return now->quality != applied->quality || now->full_screen != applied->full_screen ||
           now->battle_speed != applied->battle_speed || now->minimap != applied->minimap ||
           now->full_map != applied->full_map ||
           memcmp(&now->volumes, &applied->volumes, sizeof now->volumes) != 0 ||
           memcmp(&now->bindings, &applied->bindings, sizeof now->bindings) != 0;
}

bool preferences_keep(Preferences *preferences, GError **error) {
    if (preferences->now.quality != preferences->applied.quality)
        preferences->stored_quality = preferences->now.quality;
    preferences->applied = preferences->now;
    if (diagnostics_count(preferences->diagnostics) > 0)
        return fail(error, "%s has faults, so it is left as it is", preferences->path);
    Settings stored = preferences->now;
    stored.quality = preferences->stored_quality;
    return settings_save(&stored, preferences->path, error);
}
