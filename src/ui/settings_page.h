// What the Settings screen says: its pages, and the words for each setting and its values.
#pragma once

#include "save/setting.h"

typedef enum { TAB_PICTURE, TAB_COMFORT, TAB_PLAY, TAB_SOUND, TAB_CONTROLS, SETTINGS_TAB_COUNT } SettingsTab;

extern const char *const settings_tab_labels[SETTINGS_TAB_COUNT];

typedef enum { ROW_OF_SETTING, ROW_OF_ACTION, ROW_OF_DEFAULTS } SettingsRowKind;

// Its strings live as long as the program.
typedef struct {
    SettingsRowKind kind;
    Setting setting;
    Action action;
    const char *label, *value, *hint;
} SettingsRow;

// The last row restores the page's defaults.
typedef struct {
    SettingsRow rows[ACTION_COUNT];
    int count;
} SettingsPage;

SettingsPage settings_page(SettingsTab tab, const Settings *settings);
