#include "ui/tabs.h"

#include "base/cell.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

static const float KEY_WIDTH = 70;
static const float WIDEST_TAB = 140;

Rect tab_place(const Tabs *tabs, int index) {
    Rect place = tabs->place;
    float width = MIN((place.width - 2 * KEY_WIDTH) / (float)tabs->count, WIDEST_TAB);
    return (Rect){rect_centre(place).x + ((float)index - (float)tabs->count / 2) * width, place.y, width,
                  place.height};
}

// The keys stand where the tabs before the first and after the last would.
int tabs_act(const Tabs *tabs, Action action, vec2s pointer) {
    g_assert(tabs->count > 0);
    int step = (action == ACTION_NEXT_TAB) - (action == ACTION_PREVIOUS_TAB);
    for (int i = -1; action == ACTION_CLICK && i <= tabs->count; i++) {
        if (!rect_contains(tabs->place, pointer) || !rect_contains(tab_place(tabs, i), pointer))
            continue;
        step = i < 0 ? -1 : i == tabs->count ? 1 : i - tabs->chosen;
    }
    return wrap_index(tabs->chosen + step, tabs->count);
}

void tabs_draw(const Tabs *tabs, const char *const *labels, Canvas *canvas, const KeyNames *keys) {
    float y = rect_centre(tabs->place).y;
    for (int i = 0; i < tabs->count; i++) {
        Rect place = tab_place(tabs, i);
        bool is_chosen = i == tabs->chosen;
        if (is_chosen) {
            ornament_band(canvas, place, 0.35F, paint(COLOUR_RED, 1));
            ornament_rule(canvas, rect_centre(place).x, place.y + place.height, place.width);
        }
        LabelStyle style = {.size = 22,
                            .colour = paint(is_chosen ? COLOUR_GOLD : COLOUR_MUTED, 1),
                            .align = ALIGN_CENTRE,
                            .max_width = place.width - 6};
        style = label_shrunk(canvas, labels[i], style, 15);
        label_draw(canvas, labels[i], rect_centre(place).x, y + 7, &style);
    }
    const char *previous = key_name(keys, ACTION_PREVIOUS_TAB);
    const char *next = key_name(keys, ACTION_NEXT_TAB);
    if (*previous)
        ornament_key_cap(canvas, previous, tab_place(tabs, 0).x - 4, y);
    if (*next)
        ornament_key_cap(canvas, next,
                         tab_place(tabs, tabs->count).x + 4 + ornament_key_cap_width(canvas, next), y);
}
