// The table of settings, from which the file is read and written and the Settings screen steps their values.
#pragma once

#include "save/settings.h"

typedef enum {
    SETTING_QUALITY,
    SETTING_FULL_SCREEN,
    SETTING_WINDOW_WIDTH,
    SETTING_WINDOW_HEIGHT,
    SETTING_FIELD_OF_VIEW,
    SETTING_INTERFACE_SCALE,
    SETTING_STEP_SPEED,
    SETTING_REDUCED_MOTION,
    SETTING_FLICKER,
    SETTING_MINIMAP,
    SETTING_FULL_MAP,
    SETTING_BATTLE_SPEED,
    SETTING_MASTER, // the volumes come last
    SETTING_MUSIC,
    SETTING_AMBIENCE,
    SETTING_EFFECTS,
    SETTING_COUNT
} Setting;

// It is a number if it has a step, a keyword if it has those, and otherwise true or false.
typedef struct {
    const char *name; // of its attribute
    size_t offset;    // in Settings
    int usual;
    int least, most, step;
    const char *const *keywords; // ended by NULL
} SettingDef;

const SettingDef *setting_def(Setting setting);

int setting_get(const Settings *settings, Setting setting);

// A number is brought within its limits.
void setting_set(Settings *settings, Setting setting, int value);

// To the next value for 1, and the one before for -1. False if there is none.
bool setting_step(Settings *settings, Setting setting, int change);
