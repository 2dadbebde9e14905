#include "content/theme.h"

const char *const footing_names[FOOTING_COUNT + 1] = {"stone", "wet",    "leaves", "salt",
                                                      "metal", "marble", NULL};

const char *const ambience_names[] = {"gaol", "town", "cisterns", "thornwood",
                                      "salt", "mint", "counting", NULL};
