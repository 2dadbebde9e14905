#include "ui/settings_page.h"

enum { MOST_VALUES = 4 };

const char *const settings_tab_labels[SETTINGS_TAB_COUNT] = {"Picture", "Comfort", "Play", "Sound",
                                                             "Controls"};

static const char *const switch_labels[] = {"Off", "On"};
static const char *const quality_labels[QUALITY_COUNT] = {"Auto", "Low", "Medium", "High"};
static const char *const automap_labels[AUTOMAP_COUNT] = {"Off", "Outline", "Full"};

// In the order of the screen. A setting has one hint, or one for each value.
static const struct {
    SettingsTab tab;
    Setting setting;
    const char *label;
    const char *const *values; // NULL for a percentage
    const char *hints[MOST_VALUES];
} entries[] = {
    {TAB_PICTURE,
     SETTING_FULL_SCREEN,
     "Full screen",
     switch_labels,
     {"In a window, which opens at the size that you last left it.", "The game fills the screen."}},
    {TAB_PICTURE,
     SETTING_QUALITY,
     "Quality",
     quality_labels,
     {"High on a graphics card, medium without one.", "Bare stone and the lantern: the fastest.",
      "Arches, torches and relief in the stone.", "Adds smooth edges, gloss and more lights."}},
    {TAB_PICTURE, SETTING_FIELD_OF_VIEW, "Field of view",
     .hints = {"How much you see to each side. A wider view can ease motion sickness."}},
    {TAB_PICTURE, SETTING_INTERFACE_SCALE, "Interface scale",
     .hints = {"The size of the cards, panels and text. At 100% they are as large as the window allows."}},
    {TAB_COMFORT, SETTING_STEP_SPEED, "Step speed",
     .hints = {"How quickly the party steps, turns and takes the stairs."}},
    {TAB_COMFORT,
     SETTING_REDUCED_MOTION,
     "Reduced motion",
     switch_labels,
     {"The view bobs on stairs and shakes at a blow, and monsters lunge.",
      "Nothing bobs, shakes or lunges. Stairs, falls and spinners only fade."}},
    {TAB_COMFORT,
     SETTING_FLICKER,
     "Flicker and flashes",
     switch_labels,
     {"Torches and grace shine steadily, and no blow flashes.",
      "Torches and grace flicker, and the view and monsters flash at a blow."}},
    {TAB_PLAY,
     SETTING_BATTLE_SPEED,
     "Battle speed",
     battle_speed_labels,
     {"How quickly blows follow one another."}},
    {TAB_PLAY,
     SETTING_MINIMAP,
     "Minimap",
     automap_labels,
     {"Only the compass.", "Walls and doors.", "All that you have found."}},
    {TAB_PLAY,
     SETTING_FULL_MAP,
     "Full map",
     automap_labels,
     {"Blank paper, to draw on yourself.", "Walls and doors.", "All that you have found."}},
    {TAB_SOUND, SETTING_MASTER, "Master", .hints = {"All that you hear."}},
    {TAB_SOUND, SETTING_MUSIC, "Music", .hints = {"The title, the town and battle."}},
    {TAB_SOUND, SETTING_AMBIENCE, "Ambience", .hints = {"Wind, water, torches and what prowls."}},
    {TAB_SOUND, SETTING_EFFECTS, "Effects", .hints = {"Steps, doors, blows and menus."}},
};

static const char *percentage(int value) {
    g_autofree char *text = value ? g_strdup_printf("%d%%", value) : g_strdup("Off");
    return g_intern_string(text);
}

static SettingsRow row_of_entry(size_t index, const Settings *settings) {
    int value = setting_get(settings, entries[index].setting);
    return (SettingsRow){ROW_OF_SETTING, entries[index].setting, .label = entries[index].label,
                         .value = entries[index].values ? entries[index].values[value] : percentage(value),
                         .hint = entries[index].hints[entries[index].hints[1] ? value : 0]};
}

SettingsPage settings_page(SettingsTab tab, const Settings *settings) {
    SettingsPage page = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
        if (entries[i].tab == tab)
            page.rows[page.count++] = row_of_entry(i, settings);
    // A slip with the keys of the menus themselves would be hard to undo, so only the file can move those.
    for (Action action = ACTION_NONE + 1; tab == TAB_CONTROLS && action < ACTION_COUNT; action++)
        if (action < ACTION_UP || action > ACTION_CLICK)
            page.rows[page.count++] =
                (SettingsRow){ROW_OF_ACTION, .action = action, .label = action_def(action)->label,
                              .hint = "Choose an action, then press its new key or button. The last row "
                                      "restores the defaults."};
    page.rows[page.count++] = (SettingsRow){ROW_OF_DEFAULTS, .label = "Restore the defaults",
                                            .hint = "Puts all on this page back as it was at first."};
    return page;
}
