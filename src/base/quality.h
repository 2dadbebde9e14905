// The picture presets, by the names that players type.
#pragma once

#include <stdbool.h>

typedef enum { QUALITY_AUTO, QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH } Quality;
enum { QUALITY_COUNT = QUALITY_HIGH + 1 };

// Indexed by Quality, and ended by NULL.
extern const char *const quality_names[QUALITY_COUNT + 1];
