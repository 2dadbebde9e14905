// Reads one <map> element.
#pragma once

#include "load/loading.h"

// Reports all the faults that it can find. The map joins the world unless its name or walls are unusable; its
// features are checked, and its names defined, even then.
void map_read(Loading *loading, const XmlElement *element);
