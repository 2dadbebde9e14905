#include "load/recruit_reader.h"

void talents_read(const XmlElement *parent, Talents *talents) {
    const XmlElement *element = xml_only_child(parent, "talents");
    if (!element)
        return;
    const char *stats[TALENT_COUNT + 1] = {0};
    for (int stat = 0; stat < TALENT_COUNT; stat++) {
        int points = 0;
        stats[stat] = trait_def(stat)->name;
        rule_read_number(element, stats[stat], 0, TALENT_MOST, &points);
        talents->of[stat] = (unsigned char)points;
    }
    xml_check_shape(element, &(XmlShape){.attributes = stats});
    if (!talents_are_fair(*talents))
        xml_report(element, CODE_BAD_VALUE, "these talents come to more than %d points: lower some",
                   TALENT_POINTS);
}

void gear_read(Rulebook *book, const XmlElement *element, const char *attribute,
               const Item *gear[SLOT_COUNT]) {
    g_auto(GStrv) names =
        xml_is_blank(element, attribute) ? NULL : xml_read_list(element, attribute, "iron-sword");
    if (names && g_strv_length(names) > SLOT_COUNT) {
        xml_report_value(element, attribute, CODE_LIMIT,
                         "is over the limit of %d items: list one for each slot", SLOT_COUNT);
        return;
    }
    for (char **name = names; name && *name; name++) {
        const Item *item = rule_find(book, element, DEFINES_ITEM, *name);
        if (!item)
            continue;
        const XmlElement *blamed = rule_blame(book, element, DEFINES_ITEM, &item->def);
        if (item->slot == SLOT_NONE)
            xml_report(blamed, CODE_STRUCTURE,
                       "%s is listed as a character's %s, but cannot be worn: give it a slot, or take it off "
                       "the list",
                       *name, attribute);
        else if (gear[item->slot])
            xml_report(rule_blame(book, blamed, DEFINES_ITEM, &gear[item->slot]->def), CODE_STRUCTURE,
                       "%s and %s are both listed as a character's %s: keep one", gear[item->slot]->def.name,
                       *name, slot_names[item->slot]);
        else
            gear[item->slot] = item;
    }
}

static void report_unwearable(const Rulebook *book, const XmlElement *element, const Item *item,
                              const Class *class) {
    const XmlElement *blamed = rule_blame(book, element, DEFINES_CLASS, &class->def);
    xml_report(rule_blame(book, blamed, DEFINES_ITEM, &item->def), CODE_STRUCTURE,
               "a character of the class %s starts with %s, but cannot wear the kind %s: add that to the "
               "class's gear, or give the character something else",
               class->def.name, item->def.name, item->kind);
}

void gear_check(const Rulebook *book, const XmlElement *element, const Item *const gear[SLOT_COUNT],
                const Class *class, const Class *subclass) {
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (gear[slot] && !class_can_wear(class, gear[slot]) &&
            !(subclass && class_can_wear(subclass, gear[slot])))
            report_unwearable(book, element, gear[slot], class);
    const Item *weapon = gear[SLOT_WEAPON];
    if (weapon && weapon->two_handed && gear[SLOT_SHIELD])
        xml_report(rule_blame(book, element, DEFINES_ITEM, &weapon->def), CODE_STRUCTURE,
                   "a character of the class %s starts with %s and %s, but the first is two-handed: take "
                   "one of them away",
                   class->def.name, weapon->def.name, gear[SLOT_SHIELD]->def.name);
}
