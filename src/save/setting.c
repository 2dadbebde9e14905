#include "save/setting.h"

#include "base/cell.h"

#define AT(field) offsetof(Settings, field)
#define VOLUME(name, volume)                                                                                 \
    { name, AT(volumes.percent[volume]), FULL_VOLUME, .most = FULL_VOLUME, .step = 10 }

G_STATIC_ASSERT(sizeof(Quality) == sizeof(int) && sizeof(Automap) == sizeof(int) &&
                sizeof(BattleSpeed) == sizeof(int));

static const char *const battle_speed_names[] = {"slow", "normal", "fast", "fastest", NULL};

static const SettingDef defs[SETTING_COUNT] = {
    [SETTING_QUALITY] = {"quality", AT(quality), QUALITY_AUTO, .keywords = quality_names},
    [SETTING_FULL_SCREEN] = {"full-screen", AT(full_screen), .usual = false},
    [SETTING_WINDOW_WIDTH] = {"window-width", AT(window_width), 1280, .least = 320, .most = 8192, .step = 1},
    [SETTING_WINDOW_HEIGHT] = {"window-height", AT(window_height), 720, .least = 180, .most = 8192,
                               .step = 1},
    [SETTING_FIELD_OF_VIEW] = {"field-of-view", AT(field_of_view), USUAL_FIELD, .least = NARROWEST_FIELD,
                               .most = WIDEST_FIELD, .step = 10},
    // At 100 the six cards fill the window's width, so there is no room for more.
    [SETTING_INTERFACE_SCALE] = {"interface-scale", AT(interface_scale), 100, .least = 70, .most = 100,
                                 .step = 10},
    [SETTING_STEP_SPEED] = {"step-speed", AT(step_speed), 100, .least = 50, .most = 200, .step = 25},
    [SETTING_REDUCED_MOTION] = {"reduced-motion", AT(reduced_motion), .usual = false},
    [SETTING_FLICKER] = {"flicker", AT(flicker), .usual = true},
    [SETTING_MINIMAP] = {"minimap", AT(minimap), AUTOMAP_FULL, .keywords = automap_names},
    [SETTING_FULL_MAP] = {"full-map", AT(full_map), AUTOMAP_FULL, .keywords = automap_names},
    [SETTING_BATTLE_SPEED] = {"battle-speed", AT(battle_speed), BATTLE_NORMAL,
                              .keywords = battle_speed_names},
    [SETTING_MASTER] = VOLUME("master", VOLUME_MASTER),
    [SETTING_MUSIC] = VOLUME("music", VOLUME_MUSIC),
    [SETTING_AMBIENCE] = VOLUME("ambience", VOLUME_AMBIENCE),
    [SETTING_EFFECTS] = VOLUME("effects", VOLUME_EFFECTS),
};

const SettingDef *setting_def(Setting setting) {
    return &defs[setting];
}

int setting_get(const Settings *settings, Setting setting) {
    return G_STRUCT_MEMBER(int, settings, defs[setting].offset);
}

void setting_set(Settings *settings, Setting setting, int value) {
    const SettingDef *def = &defs[setting];
    G_STRUCT_MEMBER(int, settings, def->offset) = def->step ? CLAMP(value, def->least, def->most) : value;
}

// A number stops at its ends, or one press too many would go from silence to the loudest.
bool setting_step(Settings *settings, Setting setting, int change) {
    const SettingDef *def = &defs[setting];
    int old = setting_get(settings, setting);
    int count = def->keywords ? (int)g_strv_length((char **)def->keywords) : 2;
    setting_set(settings, setting, def->step ? old + change * def->step : wrap_index(old + change, count));
    return setting_get(settings, setting) != old;
}
