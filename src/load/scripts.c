#include "load/scripts.h"

#include "load/script_source.h"
#include "load/xml_attribute.h"
#include "load/xml_origin.h"
#include "load/xml_shape.h"

enum { MAX_SPEAKER_LENGTH = 40, MAX_PROMPT_LENGTH = 30 };

Scripts scripts_create(World *world) {
    return (Scripts){world, .uses = g_hash_table_new(g_str_hash, g_str_equal)};
}

void scripts_clear(Scripts *scripts) {
    g_hash_table_unref(scripts->uses);
}

static void read_timing(const XmlElement *element, Script *script) {
    int on = TRIGGER_ENTER;
    if (xml_require(element, "on", "enter"))
        xml_read_keyword(element, "on", trigger_names, &on);
    script->on = on;
    script->every = 1;
    IntRange turns = {.min = 1, .max = MAX_SCRIPT_TURNS};
    if (xml_read_int(element, "every", turns, &script->every) == VALUE_VALID && on != TRIGGER_TICK)
        xml_report_value(element, "every", CODE_STRUCTURE,
                         "is only for on=\"tick\": delete it, or use cooldown");
    xml_read_int(element, "runs", turns, &script->runs);
    xml_read_int(element, "cooldown", (IntRange){.max = MAX_SCRIPT_TURNS}, &script->cooldown);
}

static void read_speaker(Surfaces *surfaces, const XmlElement *element, const Origin *origin,
                         Script *script) {
    g_autofree char *title = xml_folded(element, "title");
    if (title && (!*title || g_utf8_strlen(title, -1) > MAX_SPEAKER_LENGTH))
        xml_report_value(element, "title", CODE_BAD_VALUE,
                         "must have from 1 to %d characters: write who speaks", MAX_SPEAKER_LENGTH);
    script->title = world_keep_string(surfaces->world, title);
    g_autofree char *picture =
        xml_attribute(element, "picture") ? g_strdup(xml_read_name(element, "picture", "hermit")) : NULL;
    if (picture)
        script->picture = surfaces_find_figure(surfaces, g_strstrip(picture), origin);
}

static void read_prompt(World *world, const XmlElement *element, Script *script) {
    g_autofree char *prompt = xml_folded(element, "prompt");
    if (prompt && script->on != TRIGGER_USE)
        xml_report_value(element, "prompt", CODE_STRUCTURE, "is only for on=\"use\": delete it");
    else if (prompt && (!*prompt || g_utf8_strlen(prompt, -1) > MAX_PROMPT_LENGTH))
        xml_report_value(element, "prompt", CODE_BAD_VALUE,
                         "must have from 1 to %d characters: write what the party can do", MAX_PROMPT_LENGTH);
    script->prompt = world_keep_string(world, prompt);
}

// Only a name that is made here has a comma, so it can never be one that was typed.
static void read_name(Scripts *scripts, const XmlElement *element, const char *owner, Script *script) {
    const char *typed = xml_attribute(element, "name") ? xml_read_name(element, "name", "greeting") : NULL;
    g_autofree char *made = g_strdup_printf("%s, %s", owner, trigger_names[script->on]);
    script->name = world_keep_string(scripts->world, typed ? typed : made);
    int uses = GPOINTER_TO_INT(g_hash_table_lookup(scripts->uses, script->name)) + 1;
    g_hash_table_insert(scripts->uses, (char *)script->name, GINT_TO_POINTER(uses));
    if (typed && strchr(typed, ','))
        xml_report_value(element, "name", CODE_BAD_VALUE, "has a comma: join its words with - instead");
    else if (typed && uses > 1)
        xml_report_value(element, "name", CODE_STRUCTURE,
                         "is already the name of another script: rename one");
    g_autofree char *numbered = g_strdup_printf("%s %d", script->name, uses);
    if (uses > 1)
        script->name = world_keep_string(scripts->world, numbered);
}

static bool has_room(Scripts *scripts, const XmlElement *element) {
    if (!scripts->is_over_limit &&
        (scripts->world->scripts->len == WORLD_MAX_SCRIPTS || scripts->bytes > WORLD_MAX_SCRIPT_MIB << 20)) {
        xml_report(element, CODE_LIMIT,
                   "this is over the limit of %d scripts, or %d MiB of them, in a world: let one stand in "
                   "many cells",
                   WORLD_MAX_SCRIPTS, WORLD_MAX_SCRIPT_MIB);
        scripts->is_over_limit = true;
    }
    return !scripts->is_over_limit;
}

static Script *read_script(Scripts *scripts, Surfaces *surfaces, const XmlElement *element, const char *owner,
                           Feature *feature) {
    Script *script = world_keep_blank(scripts->world, sizeof(Script));
    feature->script = script;
    read_timing(element, script);
    read_speaker(surfaces, element, &feature->origin, script);
    read_name(scripts, element, owner, script);
    if (has_room(scripts, element) && script_source_read(scripts->world, surfaces->folder, element, script)) {
        scripts->bytes += strlen(script->source);
        g_ptr_array_add(scripts->world->scripts, feature);
    }
    return script;
}

static char *name_owner(const Layout *layout, const Feature *feature, const Feature *placing) {
    const char *map = layout->name ? layout->name : "";
    Cell cell = feature->area_count > 0 ? feature->areas[0].first : (Cell){0};
    if (placing && placing->name)
        return g_strdup_printf("%s, %s", map, placing->name);
    return g_strdup_printf("%s %d,%d%s%s", map, cell.x, cell.y, feature->has_side ? " " : "",
                           feature->has_side ? direction_name(feature->side) : "");
}

// The scripts of a list are all the loader's own until it is done.
static const Feature **end_of(const Feature **list) {
    while (*list)
        list = &((Script *)(*list)->script)->next;
    return list;
}

void scripts_read(Scripts *scripts, Surfaces *surfaces, const XmlElement *element, const Layout *layout,
                  Feature *feature, Feature *placing) {
    g_autofree char *owner = name_owner(layout, feature, placing);
    Script *script = read_script(scripts, surfaces, element, owner, feature);
    script->is_on_actor = placing;
    script->placing = placing;
    if (!placing)
        read_prompt(scripts->world, element, script);
    if (placing && !scripts->is_over_limit)
        *end_of(&placing->scripts) = feature;
    else if (script->on != TRIGGER_TICK && !placing)
        xml_require(element, "at", "3,4");
}

void scripts_read_kinds(Scripts *scripts, Surfaces *surfaces, const XmlElement *element, ActorKind *kind) {
    const Feature *inherited = kind->scripts, **end = &kind->scripts;
    for (const XmlElement *child = xml_child(element, "script"); child; child = xml_next(child, "script")) {
        xml_check_shape(child, &(XmlShape){.attributes = NAMES(SCRIPT_ATTRIBUTES), .holds_text = true});
        Feature *feature = world_keep_blank(scripts->world, sizeof(Feature));
        *feature =
            (Feature){FEATURE_SCRIPT, xml_origin(child, scripts->world), .difficulties = EVERY_DIFFICULTY};
        Script *script = read_script(scripts, surfaces, child, kind->def.name, feature);
        script->is_on_actor = true;
        script->next = inherited;
        *end = feature;
        end = &script->next;
    }
}

static void note_names(World *world, const Map *map) {
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *feature = map_feature(map, i);
        if (feature->name && (feature->kind == FEATURE_PAINT || feature->kind == FEATURE_ACTOR))
            g_hash_table_insert(feature->kind == FEATURE_PAINT ? world->paint_names : world->actor_names,
                                (char *)feature->name, (void *)feature);
    }
}

static void reveal_tools(World *world) {
    for (int i = 0; i < rules_count(&world->rules, DEFINES_ACTOR); i++) {
        const ActorKind *kind = rules_get(&world->rules, DEFINES_ACTOR, i);
        int key = kind->tool ? world_find_key(world, kind->tool) : -1;
        if (key >= 0)
            g_array_index(world->flags, Flag, key).is_story = false;
    }
}

void scripts_resolve(Scripts *scripts) {
    World *world = scripts->world;
    reveal_tools(world);
    for (int i = 0; i < world_map_count(world); i++)
        note_names(world, world_map(world, i));
    for (guint i = 0; i < world->scripts->len; i++) {
        const Feature *feature = g_ptr_array_index(world->scripts, i);
        if (!feature->promise || !feature->promise->has_to)
            continue;
        Feature way = {FEATURE_TELEPORTER,
                       feature->origin,
                       .has_facing = feature->has_facing,
                       .facing = feature->facing,
                       .to = feature->to,
                       .transition = feature->transition,
                       .text = ""};
        ((Script *)feature->script)->way = world_keep(world, &way, sizeof way);
    }
}

void scripts_find_pictures(World *world, Surfaces *surfaces) {
    for (guint i = 0; i < world->script_pictures->len; i++) {
        ScriptPicture *picture = &g_array_index(world->script_pictures, ScriptPicture, i);
        picture->surface = surfaces_find_figure(surfaces, picture->name, &picture->origin);
    }
}
