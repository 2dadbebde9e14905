#include "base/direction.h"

#include <glib.h>

const char *direction_name(Direction direction) {
    static const char *const names[DIRECTION_COUNT] = {"north", "east", "south", "west"};
    return names[direction];
}

bool direction_parse(const char *text, Direction *direction) {
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const char *name = direction_name(i);
        bool is_initial = g_ascii_tolower(text[0]) == name[0] && text[1] == '\0';
        if (is_initial || g_ascii_strcasecmp(text, name) == 0) {
            *direction = i;
            return true;
        }
    }
    return false;
}
