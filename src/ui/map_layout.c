#include "ui/map_layout.h"

static const float LEGEND_WIDTH = 200;
static const float BAR_HEIGHT = 90;
static const float GAP = 10;
static const float INSET = 14;
static const float TITLE_HEIGHT = 54;
static const float WORDS_HEIGHT = 44;

const MapButton map_buttons[MAP_BUTTON_COUNT] = {
    {ACTION_UP, "Move"},           {ACTION_CONFIRM, "Walk there"}, {ACTION_ZOOM_IN, "Zoom in"},
    {ACTION_ZOOM_OUT, "Zoom out"}, {ACTION_FLOOR_UP, "Floor up"},  {ACTION_FLOOR_DOWN, "Floor down"},
    {ACTION_FIND_PARTY, "Party"},  {ACTION_NOTE, "Note"},          {ACTION_ICON, "Icon"},
    {ACTION_ERASE, "Erase"},       {ACTION_MAP, "Close"},
};

MapLayout map_layout(Screen screen) {
    Rect whole = {SCREEN_MARGIN, SCREEN_MARGIN, screen.width - 2 * SCREEN_MARGIN,
                  screen.height - 2 * SCREEN_MARGIN};
    Rect sheet = {whole.x, whole.y, whole.width - LEGEND_WIDTH - GAP, whole.height - BAR_HEIGHT - GAP};
    return (MapLayout){.sheet = sheet,
                       .window = {sheet.x + INSET, sheet.y + TITLE_HEIGHT, sheet.width - 2 * INSET,
                                  sheet.height - TITLE_HEIGHT - WORDS_HEIGHT},
                       .legend = {sheet.x + sheet.width + GAP, sheet.y, LEGEND_WIDTH, sheet.height},
                       .bar = {whole.x, sheet.y + sheet.height + GAP, whole.width, BAR_HEIGHT}};
}

Rect map_button_place(Screen screen, int index) {
    Rect bar = map_layout(screen).bar;
    float width = (bar.width - 2 * INSET) / MAP_BUTTON_COUNT;
    return (Rect){bar.x + INSET + index * width, bar.y + 14, width, bar.height - 28};
}

Action map_button_at(Screen screen, vec2s pointer) {
    for (int i = 0; i < MAP_BUTTON_COUNT; i++)
        if (rect_contains(map_button_place(screen, i), pointer))
            return map_buttons[i].action;
    return ACTION_NONE;
}
