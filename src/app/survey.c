#include "app/survey.h"

#include "app/watch.h"
#include "base/text.h"
#include "platform/child.h"
#include "save/mod_folder.h"
#include "ui/title_screen.h"
#include "ui/worlds_screen.h"

#include <cJSON.h>
#include <math.h>

static const double LOOK_SECONDS = 0.5;
static const double CHILD_SECONDS = 0.02;

// A mod that takes longer to read makes way for the others.
static const double SLOW_SECONDS = 2;

enum { MOST_PATHS = 300, DEEPEST_FOLDER = 4, WATCHES_TO_A_LOOK = 10 };

typedef struct {
    Mod mod;      // first, as the interface has these in its list
    Watch *watch; // NULL until it is first read
    bool is_slow;
} Entry;

struct Survey {
    Interface *interface;
    const char *program;
    GPtrArray *entries;
    double until_look;
    guint next_watched;
    Child *child; // while `reading` is being read
    Entry *reading;
    double reading_seconds;
};

static void destroy_entry(void *data) {
    Entry *entry = data;
    if (!entry)
        return;
    g_free(entry->mod.name);
    g_free(entry->mod.title);
    g_free(entry->mod.about);
    g_ptr_array_unref(entry->mod.faults);
    watch_destroy(entry->watch);
    g_free(entry);
}

Survey *survey_create(Interface *interface, const char *program) {
    interface->mods = g_ptr_array_new_with_free_func(destroy_entry);
    return g_memdup2(&(Survey){interface, program, .entries = interface->mods}, sizeof(Survey));
}

static void stop_reading(Survey *survey) {
    g_clear_pointer(&survey->child, child_destroy);
    survey->reading = NULL;
}

void survey_destroy(Survey *survey) {
    if (!survey)
        return;
    stop_reading(survey);
    survey->interface->mods = NULL;
    g_ptr_array_unref(survey->entries);
    g_free(survey);
}

static gboolean is_called(const void *entry, const void *name) {
    return g_str_equal(((const Entry *)entry)->mod.name, name);
}

// Takes the entry of that name out of the list, or makes one.
static Entry *take_entry(GPtrArray *entries, const char *name) {
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(entries, name, is_called, &index))
        return g_ptr_array_steal_index(entries, index);
    Mod mod = {.name = g_strdup(name),
               .title = text_printable(name),
               .faults = g_ptr_array_new_with_free_func(g_free)};
    return g_memdup2(&(Entry){.mod = mod}, sizeof(Entry));
}

// True if a mod has come or gone.
static bool list_folder(Survey *survey) {
    g_autoptr(GPtrArray) names = mod_names();
    g_autoptr(GPtrArray) before = survey->entries;
    guint count = before->len;
    survey->interface->mods = survey->entries = g_ptr_array_new_with_free_func(destroy_entry);
    for (guint i = 0; i < names->len; i++)
        g_ptr_array_add(survey->entries, take_entry(before, g_ptr_array_index(names, i)));
    if (g_ptr_array_find(before, survey->reading, NULL))
        stop_reading(survey);
    return before->len > 0 || names->len != count;
}

// True if it has changed, and so must be read again.
static bool look_at(Survey *survey, Entry *entry) {
    if (!entry || !entry->watch || watch_poll(entry->watch) == WATCH_QUIET)
        return false;
    if (entry == survey->reading)
        stop_reading(survey);
    entry->mod.state = MOD_UNREAD;
    entry->is_slow = false;
    return true;
}

static bool look_for_changes(Survey *survey) {
    bool has_changed = look_at(survey, (Entry *)worlds_focus(survey->interface));
    for (guint i = 0; i < MIN(survey->entries->len, WATCHES_TO_A_LOOK); i++) {
        survey->next_watched = (survey->next_watched + 1) % survey->entries->len;
        has_changed |= look_at(survey, g_ptr_array_index(survey->entries, survey->next_watched));
    }
    return has_changed;
}

static bool has_extension(const char *name) {
    return strchr(name, '.');
}

// It begins before the reading, so that what is still being copied in is read again.
static Watch *watch_of(const char *name) {
    g_autofree char *path = mod_path(name);
    Watch *watch = watch_create(MOST_PATHS);
    watch_add_file(watch, path);
    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        watch_add_folder(watch, path, has_extension, DEEPEST_FOLDER);
    return watch;
}

static char *text_of(const cJSON *json, const char *fallback) {
    return text_printable(cJSON_IsString(json) ? json->valuestring : fallback);
}

static int count_of(const cJSON *json) {
    return cJSON_IsNumber(json) ? json->valueint : 0;
}

// `failure` stands in for a report that cannot be read.
static void take_report(Mod *mod, const char *report, const char *failure) {
    cJSON *json = cJSON_Parse(report);
    g_free(mod->title);
    g_free(mod->about);
    mod->title = text_of(cJSON_GetObjectItem(json, "title"), mod->name);
    mod->about = text_of(cJSON_GetObjectItem(json, "about"), "");
    mod->map_count = count_of(cJSON_GetObjectItem(json, "maps"));
    mod->error_count = count_of(cJSON_GetObjectItem(json, "errors"));
    mod->state = mod->map_count > 0 ? MOD_SOUND : MOD_BROKEN;
    g_ptr_array_set_size(mod->faults, 0);
    const cJSON *faults = cJSON_GetObjectItem(json, "faults");
    for (int i = 0; i < cJSON_GetArraySize(faults); i++)
        g_ptr_array_add(mod->faults, text_of(cJSON_GetArrayItem(faults, i), ""));
    if (!json)
        g_ptr_array_add(mod->faults, text_printable(failure));
    cJSON_Delete(json);
}

// From the mods folder, so that a fault's file is named from there. False if it could not begin.
static bool begin_reading(Survey *survey, Entry *entry) {
    stop_reading(survey);
    watch_destroy(entry->watch);
    entry->watch = watch_of(entry->mod.name);
    g_autofree char *folder = mod_folder();
    g_autofree char *path = g_strconcat(entry->mod.name[0] == '-' ? "./" : "", entry->mod.name, NULL);
    g_autoptr(GError) error = NULL;
    survey->child = child_start(NAMES(survey->program, "mods", "--json", path), folder, &error);
    survey->reading = survey->child ? entry : NULL;
    survey->reading_seconds = 0;
    if (error)
        take_report(&entry->mod, "", error->message);
    return !error;
}

// The higher is read first.
static int urgency_of(const Entry *entry, const Mod *focus) {
    if (!entry || entry->mod.state != MOD_UNREAD)
        return 0;
    return &entry->mod == focus ? 3 : entry->is_slow ? 1 : 2;
}

static Entry *most_urgent(const Survey *survey) {
    const Mod *focus = worlds_focus(survey->interface);
    Entry *best = survey->reading;
    for (guint i = 0; i < survey->entries->len; i++)
        if (urgency_of(g_ptr_array_index(survey->entries, i), focus) > urgency_of(best, focus))
            best = g_ptr_array_index(survey->entries, i);
    return best;
}

// True if a mod has been read.
static bool read_on(Survey *survey, double seconds) {
    const char *report = survey->child ? child_output(survey->child) : NULL;
    survey->reading_seconds += seconds;
    if (report) {
        take_report(
            &survey->reading->mod, report,
            "The reading of this world stopped before its end. It may need more memory than there is.");
        stop_reading(survey);
    } else if (survey->reading && survey->reading_seconds > SLOW_SECONDS) {
        survey->reading->is_slow = true;
    }
    Entry *next = most_urgent(survey);
    return (next != survey->reading && !begin_reading(survey, next)) || report;
}

bool survey_advance(Survey *survey, double seconds) {
    bool is_listing = worlds_is_open(survey->interface), has_changed = false;
    survey->until_look -= seconds;
    if (title_is_open(survey->interface) && survey->until_look <= 0) {
        survey->until_look = LOOK_SECONDS;
        has_changed |= list_folder(survey);
        has_changed |= is_listing && look_for_changes(survey);
    }
    if (is_listing)
        has_changed |= read_on(survey, seconds);
    else
        stop_reading(survey);
    return has_changed;
}

double survey_rest(const Survey *survey) {
    if (!title_is_open(survey->interface))
        return INFINITY;
    return survey->child ? CHILD_SECONDS : fmax(survey->until_look, 0);
}
