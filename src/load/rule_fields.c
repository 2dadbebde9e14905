#include "load/rule_fields.h"

#include "content/icon.h"
#include "load/xml_origin.h"

#include <string.h>

void rule_read_number(const XmlElement *element, const char *attribute, int least, int most, int *number) {
    xml_read_int(element, attribute, (IntRange){.min = least, .max = most}, number);
}

int rule_read_keyword(const XmlElement *element, const char *attribute, const char *const *keywords,
                      int present) {
    xml_read_keyword(element, attribute, keywords, &present);
    return present;
}

bool rule_check_word(const XmlElement *element, const char *attribute, const char *word) {
    if (!g_ascii_islower(word[0]) || word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789-")])
        xml_report_value(element, attribute, CODE_BAD_VALUE,
                         "will not do: begin with a letter, and write only a to z, digits and hyphens, as in "
                         "iron-sword");
    else if (strlen(word) > MAX_WORD_LENGTH)
        xml_report_value(element, attribute, CODE_LIMIT, "is over the limit of %d characters: shorten it",
                         MAX_WORD_LENGTH);
    else
        return true;
    return false;
}

const char *rule_read_word(Rulebook *book, const XmlElement *element, const char *attribute) {
    g_autofree char *word = xml_folded(element, attribute);
    return word && rule_check_word(element, attribute, word) ? world_keep_string(book->world, word) : NULL;
}

void rule_read_text(Rulebook *book, const XmlElement *element, const char *attribute, int max_length,
                    const char **text) {
    g_autofree char *words = xml_folded(element, attribute);
    if (words && g_utf8_strlen(words, -1) > max_length)
        xml_report_value(element, attribute, CODE_LIMIT, "is over the limit of %d characters: shorten it",
                         max_length);
    else if (words)
        *text = *words ? world_keep_string(book->world, words) : NULL;
}

void rule_read_icon(const XmlElement *element, const char **icon) {
    int index = 0;
    if (xml_read_keyword(element, "icon", icon_names, &index) == VALUE_VALID)
        *icon = icon_names[index];
}

void rule_read_picture(Rulebook *book, const XmlElement *element, const char *attribute, ShelfKind shelf,
                       const char *fallback, const Surface **picture) {
    const char *given = xml_attribute(element, attribute);
    g_autofree char *name = g_strdup(given ? given : fallback);
    if (!name)
        return;
    book->surfaces->trusts_names = book->is_on_games;
    if (!given && !surfaces_is_on_shelf(book->surfaces, shelf, name)) {
        g_autofree char *example = g_strconcat(name, ".png", NULL);
        xml_require(element, attribute, example);
    } else if (xml_is_blank(element, attribute)) {
        xml_report_value(element, attribute, CODE_BAD_VALUE, "is blank: name a picture, or delete it");
    } else {
        Origin origin = xml_origin(element, book->world);
        *picture = surfaces_find(book->surfaces, shelf, g_strstrip(name), &origin);
    }
    book->surfaces->trusts_names = false;
}

const void *rule_find(Rulebook *book, const XmlElement *user, Defines kind, const char *name) {
    const RuleDraft *draft = name_table_find(&book->names[kind], name);
    if (draft && !draft->is_faulty)
        return draft->definition;
    book->excused_count++;
    if (!draft) {
        Origin origin = xml_origin(user, book->world);
        name_table_resolve(&book->names[kind], name, &origin, book->diagnostics);
    }
    return NULL;
}

const void *rule_refer(Rulebook *book, const XmlElement *element, const char *attribute, Defines kind,
                       const void *present) {
    g_autofree char *name = xml_folded(element, attribute);
    if (!name)
        return present;
    return *name ? rule_find(book, element, kind, name) : NULL;
}

const void *rule_require(Rulebook *book, const XmlElement *element, const char *attribute, Defines kind,
                         const char *example) {
    if (!xml_read_name(element, attribute, example))
        return NULL;
    return rule_refer(book, element, attribute, kind, NULL);
}

const XmlElement *rule_blame(const Rulebook *book, const XmlElement *user, Defines kind,
                             const Definition *used) {
    const RuleDraft *draft = name_table_find(&book->names[kind], used->name);
    return book->is_on_games && !draft->is_games ? draft->element : user;
}

// From `element` on.
static const XmlElement *first_entry(const XmlElement *element, const RuleList *list) {
    while (element && xml_which(element, list->elements) < 0)
        element = xml_next(element, NULL);
    return element;
}

const void *rule_read_list(Rulebook *book, const XmlElement *parent, const RuleList *list,
                           const void *present, int *count) {
    const XmlElement *element = first_entry(xml_child(parent, NULL), list);
    if (!element)
        return present;
    int kept = book->is_adding ? *count : 0;
    *count = kept;
    const XmlElement *extra = element;
    for (; extra && *count < list->most; extra = first_entry(xml_next(extra, NULL), list))
        ++*count;
    if (extra)
        xml_report(extra, CODE_LIMIT, "this is over the limit of %d %s in one <%s>: remove some", list->most,
                   list->noun, xml_name(parent));
    char *entries = world_keep_blank(book->world, (size_t)*count * list->size);
    if (kept > 0)
        memcpy(entries, present, (size_t)kept * list->size);
    for (int i = kept; i < *count; i++, element = first_entry(xml_next(element, NULL), list))
        list->read(book, element, entries + (size_t)i * list->size);
    return entries;
}
