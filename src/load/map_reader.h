// Reads one <map> element.
#pragma once

#include "content/map.h"
#include "load/xml_document.h"

enum { MAP_MAX_NAME_LENGTH = 200 };

// Reports all the faults that it can find. Returns NULL if the name or the walls are unusable; after any
// other error there is still a map, so that what refers to it can be checked.
Map *map_read(const XmlElement *element);
