#include "load/trait_reader.h"

#include "load/rule_fields.h"

static bool read_value(const XmlElement *element, const TraitDef *def, int *value) {
    if (def->unit == UNIT_SWITCH)
        return xml_read_keyword(element, def->name, NAMES("false", "true"), value) == VALUE_VALID;
    int most = def->unit == UNIT_POINTS ? MAX_POINTS : MAX_PERCENT;
    return xml_read_int(element, def->name, (IntRange){.min = -most, .max = most}, value) == VALUE_VALID;
}

void traits_read_given(const XmlElement *element, const char *other_attribute, GivenTraits *given) {
    const char *attributes[TRAIT_COUNT + 2] = {[TRAIT_COUNT] = other_attribute};
    given->count = 0;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        attributes[trait] = trait_def(trait)->name;
        if (read_value(element, trait_def(trait), &given->items[given->count].value))
            given->items[given->count++].trait = trait;
    }
    xml_check_shape(element, &(XmlShape){.attributes = attributes});
}

void traits_read(const XmlElement *parent, const char *child, Traits *traits) {
    const XmlElement *element = xml_only_child(parent, child);
    if (!element)
        return;
    GivenTraits given;
    traits_read_given(element, NULL, &given);
    for (int i = 0; i < given.count; i++)
        traits->of[given.items[i].trait] = given.items[i].value;
}

const char *traits_advice(const char *attribute) {
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        if (g_ascii_strcasecmp(attribute, trait_def(trait)->name) == 0)
            return "it is a trait, so put it on a <traits> between this element's tags, as in <traits "
                   "hp=\"20\"/>";
    return NULL;
}
