// How each kind of definition is read. Private to the rules' readers.
#pragma once

#include "load/rulebook.h"

typedef struct {
    const char *noun, *remedy;   // as in a NameTable
    const char *const *elements; // that define one
    size_t size;

    // Sets what the element gives. The definition is a copy of its base, or else blank after its Definition.
    void (*read)(Rulebook *book, const XmlElement *element, bool has_base, void *definition);

    // Reports what makes no sense in the whole, if it was read with no fault. May be NULL.
    void (*check)(Rulebook *book, const XmlElement *element, const void *definition);
} RuleKind;

extern const RuleKind status_kind, ability_kind, item_kind, class_kind, monster_kind, encounters_kind,
    service_kind, portrait_kind, actor_kind;

const RuleKind *rule_kind(Defines kind);

// These come after all the definitions.
void items_check_kinds(Rulebook *book);
void actor_kinds_check(Rulebook *book);
void outset_read(Rulebook *book);
