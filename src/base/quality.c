#include "base/quality.h"

#include <stddef.h>

const char *const quality_names[QUALITY_COUNT + 1] = {"auto", "low", "medium", "high", NULL};
