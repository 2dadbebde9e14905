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
    return memcmp(&preferences->now, &preferences->applied, sizeof(Settings)) != 0;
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
