#include "content/rules.h"

#include "base/text.h"

#include <string.h>

const char *const slot_names[SLOT_COUNT + 1] = {"weapon", "shield", "armour", "charm", NULL};
const char *const combat_names[COMBAT_COUNT + 1] = {"story", "easy", "normal", "hard", NULL};
const char *const gait_names[GAIT_COUNT + 1] = {"still", "fly", "guard", "patrol", "wander", NULL};
const char *const kin_names[KIN_COUNT + 1] = {"folk", "beast", "undead", "thing", NULL};
const char *const aim_names[AIM_COUNT + 1] = {"any", "weakest", "strongest", "back", NULL};
const char *const service_names[SERVICE_KIND_COUNT + 1] = {"guild", "shop", "inn", "temple", NULL};
const char *const spur_names[SPUR_COUNT + 1] = {"turn",    "hit",   "critical",  "weakness",    "kill",
                                                "afflict", "spell", "heal",      "boon",        "guard",
                                                "struck",  "dodge", "ally-hurt", "ally-evokes", NULL};

Rules rules_create(void) {
    Rules rules = {0};
    for (int kind = 0; kind < DEFINES_COUNT; kind++) {
        rules.lists[kind] = g_ptr_array_new();
        rules.names[kind] = g_hash_table_new(g_str_hash, g_str_equal);
    }
    return rules;
}

void rules_clear(Rules *rules) {
    for (int kind = 0; kind < DEFINES_COUNT; kind++) {
        g_ptr_array_unref(rules->lists[kind]);
        g_hash_table_unref(rules->names[kind]);
    }
}

void rules_add(Rules *rules, Defines kind, Definition *definition) {
    const Definition *namesake = rules_find(rules, kind, definition->name);
    definition->index = namesake ? namesake->index : rules_count(rules, kind);
    if (namesake)
        g_ptr_array_index(rules->lists[kind], definition->index) = definition;
    else
        g_ptr_array_add(rules->lists[kind], definition);
    g_hash_table_insert(rules->names[kind], (void *)definition->name, definition);
}

const void *rules_find(const Rules *rules, Defines kind, const char *name) {
    return g_hash_table_lookup(rules->names[kind], name);
}

bool name_is_fit(const char *name) {
    g_autofree char *printable = g_strstrip(text_printable(name));
    return *name && strcmp(printable, name) == 0 && g_utf8_strlen(name, -1) <= NAME_MAX_CHARACTERS;
}

bool talents_are_fair(Talents talents) {
    int spent = 0;
    for (int i = 0; i < TALENT_COUNT; i++) {
        if (talents.of[i] > TALENT_MOST)
            return false;
        spent += talents.of[i];
    }
    return spent <= TALENT_POINTS;
}
