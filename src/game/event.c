#include "game/event.h"

const char *event_kind_name(EventKind kind) {
    static const char *const names[] = {
        [EVENT_TURN] = "turn", [EVENT_STEP] = "step",     [EVENT_BUMP] = "bump",
        [EVENT_DOOR] = "door", [EVENT_SECRET] = "secret",
    };
    return names[kind];
}
