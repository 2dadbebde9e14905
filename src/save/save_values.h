// What the readers of a save's sections share. Each reports a fault, and gives a harmless value in its place.
#pragma once

#include "load/xml_attribute.h"
#include "load/xml_writer.h"
#include "save/save_format.h"

// For numbers that have no limit in the rules: far enough from the end of an int for any sum.
enum { SAVED_NUMBER_MOST = 1000000000 };

// A child that must be there, and only once. NULL if it is not.
const XmlElement *saved_section(const XmlElement *parent, const char *name);

// Left out, each of these is `least`, false or 0.
int saved_number(const XmlElement *element, const char *name, int least, int most);
bool saved_switch(const XmlElement *element, const char *name);
uint64_t saved_unsigned(const XmlElement *element, const char *name, unsigned base, uint64_t most);

// These must be there.
int saved_keyword(const XmlElement *element, const char *name, const char *const *keywords);
const char *saved_name(Snapshot *snapshot, const XmlElement *element, const char *name);
Cell saved_cell(const XmlElement *element);
gint64 saved_date(const XmlElement *element, const char *name); // in microseconds since 1970

void put_saved_date(XmlWriter *writer, const char *name, gint64 date);

// Whether there is room for this element in the list that it is read into.
bool saved_has_room(const XmlElement *element, const GArray *list, int most);

void read_saved_party(Snapshot *snapshot, const XmlElement *party);
void read_saved_atlas(Snapshot *snapshot, const XmlElement *atlas);
