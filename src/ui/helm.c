#include "ui/helm.h"

#include "ui/icon.h"
#include "ui/label.h"
#include "ui/minimap.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/party_card.h"

static const float HEIGHT = 188;
static const float INSET = 10;
static const float MOVE_HEIGHT = 45;
static const float DEED_HEIGHT = 36;
static const float RULE_ROOM = 6;

enum { MOVES_ACROSS = 3, MOVE_COUNT = 6, DEEDS_ACROSS = 4, FACES_ACROSS = 4 };

// Row by row. A face is one of the icons, or else a cell of ART_HELM.
static const struct {
    Action action;
    int cell;
    const char *icon;
} buttons[] = {
    {ACTION_TURN_LEFT, .cell = 0},    {ACTION_FORWARD, .cell = 1},      {ACTION_TURN_RIGHT, .cell = 2},
    {ACTION_STRAFE_LEFT, .cell = 3},  {ACTION_BACK, .cell = 4},         {ACTION_STRAFE_RIGHT, .cell = 5},
    {ACTION_USE, .cell = 6},          {ACTION_STRIKE, .icon = "sword"}, {ACTION_HANDLE, .cell = 7},
    {ACTION_WAIT, .icon = "slow"},    {ACTION_CAMP, .cell = 8},         {ACTION_MAP, .cell = 9},
    {ACTION_JOURNAL, .icon = "tome"}, {ACTION_MENU, .cell = 10},
};
enum { BUTTON_COUNT = G_N_ELEMENTS(buttons) };

static int index_of(Action action) {
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (buttons[i].action == action)
            return i;
    return -1;
}

Rect helm_place(Screen screen) {
    return (Rect){screen.width - SCREEN_MARGIN - MINIMAP_SIZE, screen.height - PARTY_CARDS_RISE - 8 - HEIGHT,
                  MINIMAP_SIZE, HEIGHT};
}

static Rect in_grid(Rect first_row, int across, int index) {
    float width = first_row.width / (float)across;
    int row = index / across;
    return (Rect){first_row.x + (float)(index % across) * width, first_row.y + (float)row * first_row.height,
                  width, first_row.height};
}

Rect helm_button_place(Screen screen, Action action) {
    Rect room = rect_grown(helm_place(screen), -INSET);
    int index = index_of(action);
    if (index < 0)
        return (Rect){0};
    if (index < MOVE_COUNT)
        return in_grid((Rect){room.x, room.y, room.width, MOVE_HEIGHT}, MOVES_ACROSS, index);
    return in_grid((Rect){room.x, room.y + 2 * MOVE_HEIGHT + RULE_ROOM, room.width, DEED_HEIGHT},
                   DEEDS_ACROSS, index - MOVE_COUNT);
}

Action helm_button_at(Screen screen, vec2s pointer) {
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (rect_contains(helm_button_place(screen, buttons[i].action), pointer))
            return buttons[i].action;
    return ACTION_NONE;
}

void helm_draw_face(Canvas *canvas, Action action, vec2s centre, float size) {
    int index = index_of(action);
    g_assert(index >= 0);
    if (buttons[index].icon)
        icon_draw(canvas, buttons[index].icon, centre, size);
    else
        canvas_stamp(canvas, &(Stamp){.art = ART_HELM,
                                      .place = rect_around(centre.x, centre.y, size, size),
                                      .source = rect_of_sheet(buttons[index].cell, FACES_ACROSS),
                                      .colour = paint(COLOUR_WHITE, 1)});
}

// Beside the panel, with the key that does the same.
static void draw_name(Canvas *canvas, Action action, const KeyNames *keys) {
    Screen screen = canvas_screen(canvas);
    const char *name = action_def(action)->label, *key = key_name(keys, action);
    LabelStyle style = {.size = 20, .colour = paint(COLOUR_GOLD, 1), .align = ALIGN_RIGHT};
    float right = helm_place(screen).x - 12, y = helm_place(screen).y + 22;
    float width = label_width(canvas, name, &style) + ornament_key_cap_width(canvas, key);
    ornament_band(canvas, rect_around(right - width / 2 - 14, y, width + 60, 32), 0.15F,
                  paint(COLOUR_INK, 0.85F));
    if (*key)
        right = ornament_key_cap(canvas, key, right, y) - 8;
    label_draw(canvas, name, right, y + 6, &style);
}

void helm_draw(Canvas *canvas, Action pointed, bool is_pressed, const KeyNames *keys) {
    Screen screen = canvas_screen(canvas);
    Rect panel = helm_place(screen);
    ornament_panel(canvas, panel);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        bool is_lit = buttons[i].action == pointed;
        Rect place = rect_grown(helm_button_place(screen, buttons[i].action), -1.5F);
        float sunk = is_lit && is_pressed ? 3 : 0;
        ornament_button(canvas, place, is_lit);
        helm_draw_face(canvas, buttons[i].action, rect_centre(place), place.height - 5 - sunk);
    }
    ornament_rule(canvas, rect_centre(panel).x, panel.y + INSET + 2 * MOVE_HEIGHT + RULE_ROOM / 2,
                  panel.width - 2 * INSET);
    if (index_of(pointed) >= 0)
        draw_name(canvas, pointed, keys);
}
