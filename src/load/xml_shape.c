#include "load/xml_shape.h"

#include "load/xml_tree.h"

static char *advise_on_name(const char *typed, const char *const *names,
                            const char *(*advise)(const char *)) {
    if (advise && advise(typed))
        return g_strdup(advise(typed));
    if (!names)
        return g_strdup("none belongs here, so delete it");
    const char *nearest = text_nearest(typed, names);
    if (nearest)
        return g_strdup_printf("did you mean %s?", nearest);
    g_autofree char *alternatives = text_alternatives(names);
    return g_strdup_printf("use %s here, or delete it", alternatives);
}

static void report_unknown_child(const XmlElement *element, const XmlShape *shape) {
    if (diagnostics_count_if_full(element->document->source->diagnostics, CODE_UNKNOWN_ELEMENT))
        return;
    g_autofree char *name = text_brief(element->name);
    g_autofree char *advice = advise_on_name(element->name, shape->children, shape->child_advice);
    xml_report(element, CODE_UNKNOWN_ELEMENT, "the element <%s> is not known here, and is ignored: %s", name,
               advice);
}

void xml_report_unknown(const XmlElement *element, const char *const *names) {
    report_unknown_child(element, &(XmlShape){.children = names});
}

static void report_unknown_attribute(const XmlElement *element, const char *typed, const XmlShape *shape) {
    if (diagnostics_count_if_full(element->document->source->diagnostics, CODE_UNKNOWN_ATTRIBUTE))
        return;
    g_autofree char *name = text_brief(typed);
    g_autofree char *advice = advise_on_name(typed, shape->attributes, shape->attribute_advice);
    xml_report(element, CODE_UNKNOWN_ATTRIBUTE, "the attribute %s is not known on <%s>, and is ignored: %s",
               name, element->name, advice);
}

static void check_not_repeated(const XmlElement *element, int index) {
    const char *name = xml_attribute_at(element, index)->name;
    for (int i = 0; i < index; i++) {
        const char *earlier = xml_attribute_at(element, i)->name;
        if (xml_names_match(earlier, name)) {
            xml_report(element, CODE_STRUCTURE, "%s and %s are the same attribute: delete one", earlier,
                       name);
            return;
        }
    }
}

static void report_stray_text(const XmlElement *parent, int offset) {
    if (offset > 0)
        source_report(parent->document->source, offset, CODE_UNKNOWN_ELEMENT,
                      "text directly inside <%s> is ignored: move it into the element that it belongs to, or "
                      "into a <!-- comment -->",
                      parent->name);
}

void xml_check_shape(const XmlElement *element, const XmlShape *shape) {
    for (int i = 0; i < element->attribute_count; i++) {
        const char *name = xml_attribute_at(element, i)->name;
        if (xml_find_name(shape->attributes, name) < 0)
            report_unknown_attribute(element, name, shape);
        else
            check_not_repeated(element, i);
    }
    if (!shape->holds_text)
        report_stray_text(element, element->text_inside_offset);
    for (const XmlElement *child = element->first_child; child; child = child->next_sibling) {
        if (xml_find_name(shape->children, child->name) < 0)
            report_unknown_child(child, shape);
        report_stray_text(element, child->text_after_offset);
    }
}

const XmlElement *xml_only_child(const XmlElement *parent, const char *name) {
    const XmlElement *first = xml_child(parent, name);
    const XmlElement *other = first ? xml_next(first, name) : NULL;
    int line = other ? xml_position(first).line : 0;
    for (; other; other = xml_next(other, name))
        xml_report(other, CODE_STRUCTURE, "this <%s> already has its <%s>, on line %d: delete one",
                   parent->name, name, line);
    return first;
}
