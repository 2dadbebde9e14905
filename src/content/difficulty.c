#include "content/difficulty.h"

#include <stddef.h>

const char *const level_names[LEVEL_COUNT + 1] = {"easy", "normal", "hard", NULL};
