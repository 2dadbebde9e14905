#include "ui/hints.h"

#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

void hints_add(Hints *hints, Hint hint) {
    g_assert(hints->count < MAX_HINTS);
    hints->items[hints->count++] = hint;
}

// Clicks are taken with no font at hand, so this is a generous guess, and the words shrink to it.
static float width_of(const Hint *hint) {
    return (hint->second ? 92 : 88) + 8 * (float)g_utf8_strlen(hint->label, -1);
}

Rect hint_place(const Hints *hints, int index) {
    float left = hints->place.x + hints->place.width;
    for (int i = 0; i <= index; i++)
        left -= width_of(&hints->items[i]);
    return (Rect){left, hints->place.y, width_of(&hints->items[index]), hints->place.height};
}

Action hints_translate(const Hints *hints, Action action, vec2s pointer) {
    for (int i = 0; action == ACTION_CLICK && i < hints->count; i++)
        if (rect_contains(hint_place(hints, i), pointer))
            return hints->items[i].second ? hints->items[i].second : hints->items[i].action;
    return action;
}

static void draw_hint(const Hint *hint, Rect place, Canvas *canvas, const KeyNames *keys) {
    // A pad's long names leave room for only one of a pair.
    const char *names[] = {hint->second && keys->device != DEVICE_PAD ? key_name(keys, hint->second) : "",
                           key_name(keys, hint->action)};
    LabelStyle style = {.size = 19,
                        .colour = paint(COLOUR_MUTED, 1),
                        .typeface = TYPEFACE_ITALIC,
                        .align = ALIGN_RIGHT,
                        .max_width = place.width - 8};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (*names[i])
            style.max_width = MAX(style.max_width - ornament_key_cap_width(canvas, names[i]) - 3, 20);
    style = label_shrunk(canvas, hint->label, style, 12);
    float y = rect_centre(place).y;
    float right = place.x + place.width;
    label_draw(canvas, hint->label, right, y + 6, &style);
    right -= label_width(canvas, hint->label, &style) + 7;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (*names[i])
            right = ornament_key_cap(canvas, names[i], right, y) - 3;
}

void hints_draw(const Hints *hints, Canvas *canvas, const KeyNames *keys) {
    for (int i = 0; i < hints->count; i++)
        draw_hint(&hints->items[i], hint_place(hints, i), canvas, keys);
}
