#include "load/flags.h"

#include "load/xml_attribute.h"

#include <string.h>

enum { DIFFICULTY_COUNT = LEVEL_COUNT * LEVEL_COUNT };

typedef struct {
    int flag;
    const Feature *first_gate[DIFFICULTY_COUNT]; // by the bits of a DifficultySet
} FlagDefinition;

typedef struct {
    const Feature *feature;
    const char *name;
    int *flag; // where the answer goes
    bool is_key;
} Use;

Flags flags_create(World *world, Diagnostics *diagnostics) {
    return (Flags){.world = world,
                   .diagnostics = diagnostics,
                   .keys = name_table_create("key", "put a <key> of that name on some map"),
                   .gates = name_table_create("gate", "put a <gate> of that name on some map"),
                   .definitions = g_ptr_array_new_with_free_func(g_free),
                   .uses = g_array_new(FALSE, FALSE, sizeof(Use))};
}

void flags_clear(Flags *flags) {
    name_table_clear(&flags->keys);
    name_table_clear(&flags->gates);
    g_ptr_array_unref(flags->definitions);
    g_array_unref(flags->uses);
}

static bool has_room(Flags *flags, const XmlElement *element) {
    if (world_flag_count(flags->world) < WORLD_MAX_FLAGS)
        return true;
    if (!flags->is_over_limit)
        xml_report_value(element,
                         xml_attribute(element, "gives")  ? "gives"
                         : xml_attribute(element, "once") ? "once"
                                                          : "name",
                         CODE_LIMIT,
                         "is over the limit of %d names of keys and gates in a world: let some share a name",
                         WORLD_MAX_FLAGS);
    flags->is_over_limit = true;
    return false;
}

// `name` is NULL if it was at fault.
static FlagDefinition *define(Flags *flags, NameTable *table, const XmlElement *element, const char *name) {
    FlagDefinition *definition = name ? name_table_find(table, name) : NULL;
    bool is_story = table == &flags->keys && xml_is(element, "script");
    if (definition) {
        g_array_index(flags->world->flags, Flag, definition->flag).is_story &= is_story;
        return definition;
    }
    if (!name || !has_room(flags, element)) {
        table->is_incomplete = true;
        return NULL;
    }
    Flag flag = {
        .name = world_keep_string(flags->world, name), .is_key = table == &flags->keys, .is_story = is_story};
    definition = g_new0(FlagDefinition, 1);
    definition->flag = world_flag_count(flags->world);
    world_add_flag(flags->world, flag);
    g_ptr_array_add(flags->definitions, definition);
    name_table_set(table, flag.name, definition);
    return definition;
}

static void use(Flags *flags, Use later) {
    later.name = world_keep_string(flags->world, later.name);
    if (later.name)
        g_array_append_val(flags->uses, later);
}

static void read_key(Flags *flags, const XmlElement *element, Feature *key) {
    const FlagDefinition *definition =
        define(flags, &flags->keys, element, xml_read_name(element, "name", "iron"));
    if (!definition)
        return;
    key->changes = world_keep(flags->world, &(FlagChange){definition->flag, FLAG_SET}, sizeof(FlagChange));
    key->change_count = 1;
}

static const char *read_gate_name(const XmlElement *element) {
    const char *name = xml_read_name(element, "name", "vault");
    g_autofree char *folded = xml_folded(element, "name");
    if (!name || (strcmp(name, folded) == 0 && !strpbrk(name, " ,")))
        return name;
    xml_report_value(
        element, "name", CODE_BAD_VALUE,
        "has a space or a comma, which would split it in a list of gates: join its words with - instead");
    return NULL;
}

// The first gate of a name at each difficulty says how they all start. Returns one that `gate` contradicts.
static const Feature *set_start(Flag *flag, FlagDefinition *definition, const Feature *gate, bool is_open) {
    const Feature *contradicted = NULL;
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        if (!(gate->difficulties >> i & 1))
            continue;
        if (!definition->first_gate[i]) {
            definition->first_gate[i] = gate;
            flag->starts_set |= is_open << i;
        } else if ((flag->starts_set >> i & 1) != is_open) {
            contradicted = definition->first_gate[i];
        }
    }
    return contradicted;
}

static void read_gate(Flags *flags, const XmlElement *element, Feature *gate) {
    FlagDefinition *definition = define(flags, &flags->gates, element, read_gate_name(element));
    bool is_open = false;
    if (xml_read_bool(element, "open", &is_open) == VALUE_INVALID || !definition)
        return;
    gate->needs = definition->flag;
    const Feature *other =
        set_start(&g_array_index(flags->world->flags, Flag, gate->needs), definition, gate, is_open);
    if (!other)
        return;
    g_autofree char *file = g_path_get_basename(other->origin.file);
    xml_report(
        element, CODE_STRUCTURE,
        "this gate starts %s, but the one of its name on line %d of %s starts %s: they move together, so "
        "give them the same open, or rename one",
        is_open ? "open" : "closed", other->origin.line, file, is_open ? "closed" : "open");
}

// Each name once.
static void add_names(GPtrArray *names, const XmlElement *element, const char *attribute) {
    g_auto(GStrv) listed = xml_read_list(element, attribute, "vault");
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **name = listed; name && *name; name++)
        if (g_hash_table_add(seen, *name))
            g_ptr_array_add(names, g_strdup(*name));
}

static void read_changes(Flags *flags, const XmlElement *element, Feature *feature) {
    bool is_switch = feature->kind == FEATURE_SWITCH;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (feature->kind != FEATURE_ACTOR)
        add_names(names, element, is_switch ? "toggles" : "opens");
    guint first_closed = names->len;
    if (feature->kind == FEATURE_PLATE)
        add_names(names, element, "closes");
    const FlagDefinition *key =
        (feature->kind == FEATURE_FIGHT || feature->kind == FEATURE_ACTOR) && xml_attribute(element, "gives")
            ? define(flags, &flags->keys, element, xml_read_name(element, "gives", "iron"))
            : NULL;
    feature->change_count = (int)names->len + (key != NULL);
    FlagChange *changes = world_keep_blank(flags->world, feature->change_count * sizeof(FlagChange));
    if (key)
        changes[names->len] = (FlagChange){key->flag, FLAG_SET};
    for (guint i = 0; i < names->len; i++) {
        changes[i].how = is_switch ? FLAG_TOGGLE : i < first_closed ? FLAG_SET : FLAG_CLEAR;
        use(flags, (Use){feature, g_ptr_array_index(names, i), .flag = &changes[i].flag});
    }
    feature->changes = changes;
}

void flags_read(Flags *flags, const XmlElement *element, Feature *feature) {
    switch (feature->kind) {
    case FEATURE_KEY:
        read_key(flags, element, feature);
        break;
    case FEATURE_LOCK:
        use(flags, (Use){feature, xml_read_name(element, "key", "iron"), &feature->needs, .is_key = true});
        break;
    case FEATURE_GATE:
        read_gate(flags, element, feature);
        break;
    case FEATURE_SWITCH:
        xml_require(element, "toggles", "vault");
        read_changes(flags, element, feature);
        break;
    case FEATURE_PLATE:
        if (!xml_attribute(element, "opens") && !xml_attribute(element, "closes"))
            xml_report(element, CODE_STRUCTURE,
                       "this plate does nothing: add opens or closes, as in opens=\"vault\"");
        read_changes(flags, element, feature);
        break;
    case FEATURE_FIGHT:
    case FEATURE_ACTOR:
        read_changes(flags, element, feature);
        break;
    default:
        break;
    }
}

// Its name has a space, as no typed gate's can.
static const FlagDefinition *define_once(Flags *flags, const XmlElement *element, const Feature *script) {
    bool is_once = false;
    xml_read_bool(element, "once", &is_once);
    g_autofree char *name = g_strconcat("once: ", script->script->name, NULL);
    const FlagDefinition *once = is_once ? define(flags, &flags->gates, element, name) : NULL;
    if (once)
        g_array_index(flags->world->flags, Flag, once->flag).starts_set = EVERY_DIFFICULTY;
    return once;
}

static void read_needs(Flags *flags, const XmlElement *element, const Feature *script,
                       const FlagDefinition *once, Promise *promise) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    add_names(names, element, "needs");
    promise->need_count = (int)names->len + (once != NULL);
    int *needs = world_keep_blank(flags->world, promise->need_count * sizeof(int));
    for (guint i = 0; i < names->len; i++)
        use(flags, (Use){script, g_ptr_array_index(names, i), &needs[i], .is_key = true});
    if (once)
        needs[names->len] = once->flag;
    promise->needs = needs;
}

void flags_read_promise(Flags *flags, const XmlElement *element, Feature *script, Promise *promise) {
    const FlagDefinition *once = define_once(flags, element, script);
    read_needs(flags, element, script, once, promise);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    add_names(names, element, "opens");
    guint first_closed = names->len;
    add_names(names, element, "closes");
    guint first_key = names->len;
    add_names(names, element, "gives");
    script->change_count = (int)names->len + (once != NULL);
    FlagChange *changes = world_keep_blank(flags->world, script->change_count * sizeof(FlagChange));
    for (guint i = 0; i < names->len; i++) {
        const char *name = g_ptr_array_index(names, i);
        changes[i].how = i >= first_closed && i < first_key ? FLAG_CLEAR : FLAG_SET;
        if (i >= first_key)
            define(flags, &flags->keys, element, name);
        use(flags, (Use){script, name, &changes[i].flag, .is_key = i >= first_key});
    }
    if (once)
        changes[names->len] = (FlagChange){once->flag, FLAG_CLEAR};
    script->changes = changes;
}

void flags_resolve(Flags *flags) {
    for (guint i = 0; i < flags->uses->len; i++) {
        const Use *later = &g_array_index(flags->uses, Use, i);
        NameTable *table = later->is_key ? &flags->keys : &flags->gates;
        const FlagDefinition *definition =
            name_table_resolve(table, later->name, &later->feature->origin, flags->diagnostics);
        if (definition)
            *later->flag = definition->flag;
        if (definition && later->feature->kind == FEATURE_LOCK)
            g_array_index(flags->world->flags, Flag, definition->flag).is_story = false;
    }
}
