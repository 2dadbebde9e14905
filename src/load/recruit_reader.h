// What a class says of its new characters, and a ready-made member of itself.
#pragma once

#include "load/rule_fields.h"

// Reads the parent's <talents>, if it has one.
void talents_read(const XmlElement *parent, Talents *talents);

// Reads a list of items into their slots, which must be empty.
void gear_read(Rulebook *book, const XmlElement *element, const char *attribute,
               const Item *gear[SLOT_COUNT]);

// Reports what those classes cannot wear, or cannot hold at once. `subclass` may be NULL.
void gear_check(const Rulebook *book, const XmlElement *element, const Item *const gear[SLOT_COUNT],
                const Class *class, const Class *subclass);
