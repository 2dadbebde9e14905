#include "save/settings.h"

#include "base/file.h"
#include "load/xml_attribute.h"
#include "load/xml_shape.h"
#include "save/setting.h"

const char *const battle_speed_labels[BATTLE_SPEED_COUNT] = {"Slow", "Normal", "Fast", "Fastest"};

Settings settings_default(void) {
    Settings settings = {.bindings = bindings_default()};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        setting_set(&settings, setting, setting_def(setting)->usual);
    return settings;
}

Comfort settings_comfort(const Settings *settings) {
    return (Comfort){.widening = settings->field_of_view - USUAL_FIELD,
                     .is_calm = settings->reduced_motion,
                     .is_steady = !settings->flicker};
}

char *settings_path(void) {
    return g_build_filename(g_get_user_config_dir(), "cadanam", "settings.xml", NULL);
}

static Action read_action(const XmlElement *bind) {
    const char *names[ACTION_COUNT] = {0};
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        names[action - 1] = action_def(action)->name;
    int index = -1;
    if (xml_require(bind, "action", "forward"))
        xml_read_keyword(bind, "action", names, &index);
    return index + 1;
}

static void report_unknown_control(const XmlElement *bind, const char *typed) {
    const char *names[CONTROL_COUNT] = {0};
    for (int control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++)
        names[control - 1] = control_name(control);
    const char *nearest = text_nearest(typed, names);
    g_autofree char *brief = text_brief(typed);
    xml_report(bind, CODE_BAD_VALUE, "\"%s\" is not a key or a button; write a name such as \"%s\"", brief,
               nearest ? nearest : "page-up");
}

// `given` holds what the file has bound so far: it may take a control from a default, but not from itself.
static void read_bind(const XmlElement *bind, Bindings *bindings, Bindings *given) {
    xml_check_shape(bind, &(XmlShape){.attributes = NAMES("action", "to")});
    Action action = read_action(bind);
    const char *list = xml_require(bind, "to", "w up");
    if (!action || !list)
        return;
    Bindings changed = *bindings;
    Bindings now_given = *given;
    if (!bindings_next(given, action, CONTROL_NONE))
        bindings_clear(&changed, action);
    bool is_sound = true;
    g_auto(GStrv) names = g_strsplit_set(list, " ,", -1);
    for (char **name = names; *name && is_sound; name++) {
        if (!**name)
            continue;
        Control control = control_find(*name);
        Action rival = bindings_action(given, action_def(action)->context, control);
        is_sound = control && (!rival || rival == action);
        if (is_sound) {
            bindings_add(&changed, action, control);
            bindings_add(&now_given, action, control);
        } else if (control) {
            xml_report(bind, CODE_BAD_VALUE, "\"%s\" is already bound to %s; take it from one of the two",
                       control_name(control), action_def(rival)->name);
        } else {
            report_unknown_control(bind, *name);
        }
    }
    if (!is_sound)
        return;
    *bindings = changed;
    *given = now_given;
}

static int read_value(const XmlElement *element, const SettingDef *def) {
    int value = def->usual;
    bool truth = false;
    if (def->step)
        xml_read_int(element, def->name, (IntRange){.min = def->least, .max = def->most}, &value);
    else if (def->keywords)
        xml_read_keyword(element, def->name, def->keywords, &value);
    else if (xml_read_bool(element, def->name, &truth) == VALUE_VALID)
        value = truth;
    return value;
}

// The element's attributes are the settings from `first` up to `end`.
static void read_element(const XmlElement *element, const char *const *children, Setting first, Setting end,
                         Settings *settings) {
    const char *names[SETTING_COUNT + 1] = {0};
    for (Setting setting = first; setting < end; setting++)
        names[setting - first] = setting_def(setting)->name;
    xml_check_shape(element, &(XmlShape){.attributes = names, .children = children});
    for (Setting setting = first; setting < end; setting++)
        setting_set(settings, setting, read_value(element, setting_def(setting)));
}

static bool is_bound(const Bindings *bindings, Action action, Control control) {
    return bindings_action(bindings, action_def(action)->context, control) == action;
}

static void report_keys_taken_back(const XmlElement *root, const Bindings *given, const Bindings *kept) {
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        for (Control key = CONTROL_NONE; (key = bindings_next(given, action, key));)
            if (!is_bound(kept, action, key))
                xml_report(root, CODE_BAD_VALUE,
                           "%s cannot have \"%s\" while %s has no other key: bind that one too",
                           action_def(action)->name, control_name(key),
                           action_def(bindings_action(kept, action_def(action)->context, key))->name);
}

Settings settings_load(const char *path, Diagnostics *diagnostics) {
    Settings settings = settings_default();
    g_autoptr(XmlDocument) document = xml_document_read(path, NULL, diagnostics);
    if (!document)
        return settings;
    const XmlElement *root = xml_root(document);
    if (!xml_is(root, "settings")) {
        xml_report_unknown(root, NAMES("settings"));
        return settings;
    }
    read_element(root, NAMES("bind", "volume"), 0, SETTING_MASTER, &settings);
    const XmlElement *volumes = xml_only_child(root, "volume");
    if (volumes)
        read_element(volumes, NULL, SETTING_MASTER, SETTING_COUNT, &settings);
    Bindings given = {0};
    for (const XmlElement *bind = xml_child(root, "bind"); bind; bind = xml_next(bind, "bind"))
        read_bind(bind, &settings.bindings, &given);
    bindings_keep_menus_in_reach(&settings.bindings);
    report_keys_taken_back(root, &given, &settings.bindings);
    return settings;
}

static void write_attributes(GString *text, const Settings *settings, Setting first, Setting end,
                             const char *gap) {
    for (Setting setting = first; setting < end; setting++) {
        const SettingDef *def = setting_def(setting);
        int value = setting_get(settings, setting);
        g_string_append_printf(text, "%s%s=\"", gap, def->name);
        if (def->step)
            g_string_append_printf(text, "%d", value);
        else
            g_string_append(text, (def->keywords ? def->keywords : NAMES("false", "true"))[value]);
        g_string_append_c(text, '"');
    }
}

bool settings_save(const Settings *settings, const char *path, GError **error) {
    g_autoptr(GString) text =
        g_string_new("<!-- Cad Anam writes this file anew whenever a setting is changed in the game.\n"
                     "     A key is named for what a US keyboard has in that position. -->\n");
    g_string_append(text, "<settings");
    write_attributes(text, settings, 0, SETTING_MASTER, "\n    ");
    g_string_append(text, ">\n  <volume");
    write_attributes(text, settings, SETTING_MASTER, SETTING_COUNT, " ");
    g_string_append(text, "/>\n");
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        g_string_append_printf(text, "  <bind action=\"%s\" to=\"", action_def(action)->name);
        const char *separator = "";
        for (Control control = CONTROL_NONE;
             (control = bindings_next(&settings->bindings, action, control));) {
            g_string_append_printf(text, "%s%s", separator, control_name(control));
            separator = " ";
        }
        g_string_append(text, "\"/>\n");
    }
    g_string_append(text, "</settings>\n");
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    return file_replace(path, text->str, text->len, error);
}
