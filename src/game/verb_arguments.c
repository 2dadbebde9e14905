// The text that verbs take. It is checked by the same code as a script is loaded and as it runs.
#include "base/text.h"
#include "game/verb_parts.h"

enum { MAX_WORD_LENGTH = 64 };

// Takes the names.
static char *unknown(const char *text, const char *noun, GPtrArray *list) {
    g_autoptr(GPtrArray) names = list;
    g_ptr_array_add(names, NULL);
    const char *nearest = text_nearest(text, (const char *const *)names->pdata);
    g_autofree char *brief = text_brief(text);
    return nearest
               ? g_strdup_printf("there is no %s called \"%s\": did you mean \"%s\"?", noun, brief, nearest)
               : g_strdup_printf("there is no %s called \"%s\"", noun, brief);
}

static char *definition_fault(const Rules *rules, Defines kind, const char *noun, const char *text) {
    if (rules_find(rules, kind, text))
        return NULL;
    GPtrArray *names = g_ptr_array_new();
    for (int i = 0; i < rules_count(rules, kind); i++)
        g_ptr_array_add(names, (void *)((const Definition *)rules_get(rules, kind, i))->name);
    return unknown(text, noun, names);
}

static char *flag_fault(const World *world, bool is_key, const char *text) {
    if ((is_key ? world_find_key : world_find_gate)(world, text) >= 0)
        return NULL;
    GPtrArray *names = g_ptr_array_new();
    for (int i = 0; i < world_flag_count(world); i++)
        if (world_flag(world, i)->is_key == is_key)
            g_ptr_array_add(names, (void *)world_flag(world, i)->name);
    return unknown(text, is_key ? "key" : "gate", names);
}

static char *feature_fault(const World *world, FeatureKind kind, const char *text) {
    if (g_hash_table_contains(kind == FEATURE_PAINT ? world->paint_names : world->actor_names, text))
        return NULL;
    GPtrArray *names = g_ptr_array_new();
    for (int map = 0; map < world_map_count(world); map++)
        for (int i = 0; i < map_feature_count(world_map(world, map)); i++)
            if (map_feature(world_map(world, map), i)->kind == kind &&
                map_feature(world_map(world, map), i)->name)
                g_ptr_array_add(names, (void *)map_feature(world_map(world, map), i)->name);
    return unknown(text, feature_names[kind], names);
}

static char *map_fault(const World *world, const Feature *script, const char *text) {
    if (!script->script->way)
        return g_strdup("this script does not declare that it moves the party: add to=\"…\", and any "
                        "map=\"…\", to its tag");
    const char *declared = world_map(world, script->to.map)->name;
    return g_str_equal(text, declared)
               ? NULL
               : g_strdup_printf("this script declares that it leads to \"%s\": mend the one or the other",
                                 declared);
}

int declared_flag(const World *world, const Feature *script, const char *name, bool is_key, bool sets) {
    for (int i = 0; i < script->change_count; i++) {
        const FlagChange *change = &script->changes[i];
        const Flag *flag = world_flag(world, change->flag);
        if (flag->is_key == is_key && (change->how == FLAG_SET) == sets && g_str_equal(flag->name, name))
            return change->flag;
    }
    return -1;
}

static char *effect_fault(const World *world, const Feature *script, char letter, const char *text) {
    if (declared_flag(world, script, text, letter == 'K', letter != 'C') >= 0)
        return NULL;
    g_autofree char *brief = text_brief(text);
    return g_strdup_printf(
        "this script does not declare that: add %s=\"%s\" to its tag, so that the proof knows of it",
        letter == 'K'   ? "gives"
        : letter == 'O' ? "opens"
                        : "closes",
        brief);
}

static GStrv split_names(const char *text) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_auto(GStrv) words = g_strsplit_set(text, " ,", -1);
    for (char **word = words; *word; word++)
        if (**word)
            g_strv_builder_add(names, *word);
    return g_strv_builder_end(names);
}

void argument_row(const Rules *rules, const char *text, const Monster *row[FOES_IN_ROW]) {
    g_auto(GStrv) names = split_names(text);
    for (int i = 0; names[i]; i++)
        row[i] = rules_find(rules, DEFINES_MONSTER, names[i]);
}

static char *row_fault(const Rules *rules, const char *text) {
    g_auto(GStrv) names = split_names(text);
    if (!names[0] || g_strv_length(names) > FOES_IN_ROW)
        return g_strdup_printf("a row has from 1 to %d monsters", FOES_IN_ROW);
    char *fault = NULL;
    for (char **name = names; *name && !fault; name++)
        fault = definition_fault(rules, DEFINES_MONSTER, "monster", *name);
    return fault;
}

// A save must be able to hold it.
static char *words_fault(const char *text, int most, bool may_break) {
    if (g_utf8_strlen(text, -1) > most)
        return g_strdup_printf("this text is over the limit of %d characters", most);
    for (const char *next = text; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        bool is_break = character == '\n' || character == '\t';
        if (is_break ? !may_break : g_unichar_iscntrl(character) || (character | 1) == 0xFFFF)
            return g_strdup("this text holds a control character");
    }
    return NULL;
}

static char *speech_fault(const char *text, int most, bool may_break) {
    return text[strspn(text, " \t\n")] ? words_fault(text, most, may_break) : g_strdup("this text is blank");
}

static char *place_fault(const char *text) {
    Cell cell;
    g_autofree char *brief = text_brief(text);
    return (g_ascii_isalnum(text[0]) && !text[1]) || cell_parse(text, &cell)
               ? NULL
               : g_strdup_printf(
                     "\"%s\" is not a place: write a cell such as \"3,4\", or a mark such as \"A\"", brief);
}

char *argument_fault(const World *world, const Feature *script, char letter, const char *text) {
    Direction direction = 0;
    switch (letter) {
    case 't':
        return speech_fault(text, DIALOGUE_MAX_TEXT, true);
    case 'a':
        return speech_fault(text, DIALOGUE_MAX_CHOICE_TEXT, false);
    case 'h':
    case 'w':
    case 'S':
        return speech_fault(text, MAX_WORD_LENGTH, false);
    case '*':
        return words_fault(text, DIALOGUE_MAX_TEXT, true);
    case 'i':
        return definition_fault(&world->rules, DEFINES_ITEM, "item", text);
    case 'c':
        return definition_fault(&world->rules, DEFINES_CLASS, "class", text);
    case 's':
        return definition_fault(&world->rules, DEFINES_ACTOR, "kind of actor", text);
    case 'r':
        return row_fault(&world->rules, text);
    case 'k':
    case 'g':
        return flag_fault(world, letter == 'k', text);
    case 'K':
    case 'O':
    case 'C':
        return effect_fault(world, script, letter, text);
    case 'M':
        return map_fault(world, script, text);
    case 'p':
        return feature_fault(world, FEATURE_PAINT, text);
    case 'A':
        return *text == '#' ? NULL : feature_fault(world, FEATURE_ACTOR, text);
    case 'P':
        return place_fault(text);
    case 'D':
        return direction_parse(text, &direction) ? NULL : g_strdup("a facing is north, east, south or west");
    default:
        return NULL;
    }
}
