#include "save/settings.h"

#include "base/file.h"
#include "load/xml_attribute.h"
#include "load/xml_shape.h"

const char *const battle_speed_names[BATTLE_SPEED_COUNT + 1] = {"slow", "normal", "fast", "fastest", NULL};
const char *const battle_speed_labels[BATTLE_SPEED_COUNT] = {"Slow", "Normal", "Fast", "Fastest"};

static const char *const volume_names[VOLUME_COUNT + 1] = {"master", "music", "ambience", "effects", NULL};

Settings settings_default(void) {
    return (Settings){.minimap = AUTOMAP_FULL,
                      .full_map = AUTOMAP_FULL,
                      .battle_speed = BATTLE_NORMAL,
                      .volumes = {{FULL_VOLUME, FULL_VOLUME, FULL_VOLUME, FULL_VOLUME}},
                      .bindings = bindings_default()};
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

static Automap read_automap(const XmlElement *root, const char *attribute) {
    int detail = AUTOMAP_FULL;
    xml_read_keyword(root, attribute, automap_names, &detail);
    return detail;
}

static void read_volumes(const XmlElement *element, Volumes *volumes) {
    xml_check_shape(element, &(XmlShape){.attributes = volume_names});
    for (int volume = 0; volume < VOLUME_COUNT; volume++)
        xml_read_int(element, volume_names[volume], (IntRange){.max = FULL_VOLUME},
                     &volumes->percent[volume]);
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
    xml_check_shape(root, &(XmlShape){.attributes = NAMES("quality", "full-screen", "minimap", "full-map",
                                                          "battle-speed"),
                                      .children = NAMES("bind", "volume")});
    int quality = QUALITY_AUTO;
    xml_read_keyword(root, "quality", quality_names, &quality);
    settings.quality = quality;
    xml_read_bool(root, "full-screen", &settings.full_screen);
    settings.minimap = read_automap(root, "minimap");
    settings.full_map = read_automap(root, "full-map");
    int speed = BATTLE_NORMAL;
    xml_read_keyword(root, "battle-speed", battle_speed_names, &speed);
    settings.battle_speed = speed;
    const XmlElement *volumes = xml_only_child(root, "volume");
    if (volumes)
        read_volumes(volumes, &settings.volumes);
    Bindings given = {0};
    for (const XmlElement *bind = xml_child(root, "bind"); bind; bind = xml_next(bind, "bind"))
        read_bind(bind, &settings.bindings, &given);
    return settings;
}

bool settings_save(const Settings *settings, const char *path, GError **error) {
    g_autoptr(GString) text =
        g_string_new("<!-- Cad Anam writes this file anew whenever a setting is changed in the game.\n"
                     "     A key is named for what a US keyboard has in that position. -->\n");
    g_string_append_printf(
        text,
        "<settings quality=\"%s\" full-screen=\"%s\" minimap=\"%s\" full-map=\"%s\" battle-speed=\"%s\">\n",
        quality_names[settings->quality], settings->full_screen ? "true" : "false",
        automap_names[settings->minimap], automap_names[settings->full_map],
        battle_speed_names[settings->battle_speed]);
    g_string_append(text, "  <volume");
    for (int volume = 0; volume < VOLUME_COUNT; volume++)
        g_string_append_printf(text, " %s=\"%d\"", volume_names[volume], settings->volumes.percent[volume]);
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
