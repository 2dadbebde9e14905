// How a map's element names a monster, an item, an encounter table or a service. The answers are written
// after the last file, so each place for one must be memory that the world keeps. An unknown name is then
// reported at `origin`.
#pragma once

#include "load/rulebook.h"

enum { MAX_LISTED_ITEMS = 24 };

// Reads one name, if the attribute is there. `answer` is the address of a `const Service *`, or the like.
void rule_uses_read(Rulebook *book, const XmlElement *element, const char *attribute, const Origin *origin,
                    Defines kind, void *answer);

// Reads `front`, which is required, and `back`.
void rule_uses_read_band(Rulebook *book, const XmlElement *element, const Origin *origin, Band *band);

// Reads a list of items, in which a name may be repeated for more of it. NULL if the attribute is absent.
const Bundle *rule_uses_read_bundles(Rulebook *book, const XmlElement *element, const char *attribute,
                                     const Origin *origin, int *bundle_count);

// For the rulebook. What a definition names is answered at once, since every file has been seen by then.
GArray *rule_uses_create(void);
void rule_uses_resolve(Rulebook *book);
