#include "base/automap.h"

#include <stddef.h>

const char *const automap_names[AUTOMAP_COUNT + 1] = {"off", "outline", "full", NULL};
