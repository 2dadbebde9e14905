#include "load/rule_uses.h"

#include "load/xml_attribute.h"

#include <string.h>

typedef struct {
    Defines kind;
    const char *name;
    Origin origin;
    void *answer;
} Use;

GArray *rule_uses_create(void) {
    return g_array_new(FALSE, FALSE, sizeof(Use));
}

static void answer(Rulebook *book, const Use *use) {
    const RuleDraft *draft =
        name_table_resolve(&book->names[use->kind], use->name, &use->origin, book->diagnostics);
    if (draft)
        memcpy(use->answer, (const void *)&draft->definition, sizeof(void *));
}

static void note(Rulebook *book, Use use) {
    // A definition that adds to this one will copy the answer.
    if (book->surfaces) {
        answer(book, &use);
        return;
    }
    use.name = world_keep_string(book->world, use.name);
    g_array_append_val(book->uses, use);
}

void rule_uses_read(Rulebook *book, const XmlElement *element, const char *attribute, const Origin *origin,
                    Defines kind, void *answer) {
    g_autofree char *name = xml_folded(element, attribute);
    if (name)
        note(book, (Use){kind, name, *origin, answer});
}

static void read_row(Rulebook *book, const XmlElement *element, const char *attribute, const Origin *origin,
                     const Monster *row[FOES_IN_ROW]) {
    g_auto(GStrv) names = xml_read_list(element, attribute, "gaol-hound");
    if (names && g_strv_length(names) > FOES_IN_ROW)
        xml_report_value(element, attribute, CODE_LIMIT,
                         "is over the limit of %d monsters in a row: list fewer", FOES_IN_ROW);
    for (int i = 0; names && i < FOES_IN_ROW && names[i]; i++)
        note(book, (Use){DEFINES_MONSTER, names[i], *origin, (void *)&row[i]});
}

void rule_uses_read_band(Rulebook *book, const XmlElement *element, const Origin *origin, Band *band) {
    xml_require(element, "front", "gaol-hound gaol-hound");
    read_row(book, element, "front", origin, band->rows[0]);
    read_row(book, element, "back", origin, band->rows[1]);
}

const Bundle *rule_uses_read_bundles(Rulebook *book, const XmlElement *element, const char *attribute,
                                     const Origin *origin, int *bundle_count) {
    *bundle_count = 0;
    g_auto(GStrv) names = xml_read_list(element, attribute, "salve");
    if (!names)
        return NULL;
    if (g_strv_length(names) > MAX_LISTED_ITEMS) {
        xml_report_value(element, attribute, CODE_LIMIT, "is over the limit of %d items: list fewer",
                         MAX_LISTED_ITEMS);
        return NULL;
    }
    Bundle *bundles = world_keep_blank(book->world, g_strv_length(names) * sizeof(Bundle));
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **name = names; *name; name++) {
        Bundle *bundle = g_hash_table_lookup(by_name, *name);
        if (!bundle) {
            bundle = &bundles[(*bundle_count)++];
            g_hash_table_insert(by_name, *name, bundle);
            note(book, (Use){DEFINES_ITEM, *name, *origin, (void *)&bundle->item});
        }
        bundle->count++;
    }
    return bundles;
}

void rule_uses_resolve(Rulebook *book) {
    for (guint i = 0; i < book->uses->len; i++)
        answer(book, &g_array_index(book->uses, Use, i));
}
