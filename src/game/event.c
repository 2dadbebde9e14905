#include "game/event.h"

const char *event_name(const Event *event) {
    static const char *const names[] = {
        [EVENT_TURN] = "turn",         [EVENT_STEP] = "step",       [EVENT_BUMP] = "bump",
        [EVENT_DOOR] = "door",         [EVENT_SECRET] = "secret",   [EVENT_GATE] = "gate",
        [EVENT_DARKNESS] = "darkness", [EVENT_NOTHING] = "nothing",
    };
    return event->kind == EVENT_FEATURE ? feature_names[event->feature->kind] : names[event->kind];
}
