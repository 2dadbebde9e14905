// Traits, which are an element's attributes.
#pragma once

#include "content/trait.h"
#include "load/xml_document.h"

typedef struct {
    int count;
    struct {
        Trait trait;
        int value;
    } items[TRAIT_COUNT];
} GivenTraits;

// `other_attribute` is one more that the element may have, or NULL.
void traits_read_given(const XmlElement *element, const char *other_attribute, GivenTraits *given);

// Sets those that the parent's one child of that name gives, if it has one.
void traits_read(const XmlElement *parent, const char *child, Traits *traits);

// For the shape of an element that holds <traits>.
const char *traits_advice(const char *attribute);
