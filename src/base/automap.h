// How much of what the party has found a map shows.
#pragma once

typedef enum { AUTOMAP_OFF, AUTOMAP_OUTLINE, AUTOMAP_FULL } Automap;
enum { AUTOMAP_COUNT = 3 };

// Indexed by Automap, and ended by NULL.
extern const char *const automap_names[AUTOMAP_COUNT + 1];
