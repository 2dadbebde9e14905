#include "content/script.h"

const char *const trigger_names[TRIGGER_COUNT + 1] = {"enter", "use", "strike", "collide", "tick", NULL};
