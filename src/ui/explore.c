#include "ui/explore.h"

#include "ui/hud.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

void explore_draw_keys(Canvas *canvas, const KeyNames *keys) {
    Form card = {
        .title = "Keys", .width = 340, .focus = -1, .at_left = true, .footer = "Any key puts this away."};
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (action_def(action)->context & CONTEXT_EXPLORE)
            form_add(&card, key_row(keys->bindings, action, DEVICE_KEYBOARD, keys->character));
    form_draw(&card, canvas);
}

// Returns where it starts.
static float draw_reminder(Canvas *canvas, const char *key, const char *label, float right) {
    if (!*key)
        return right;
    float bottom = canvas_screen(canvas).height;
    LabelStyle style = {
        .size = 19, .colour = paint(COLOUR_MUTED, 1), .typeface = TYPEFACE_ITALIC, .align = ALIGN_RIGHT};
    label_draw(canvas, label, right, bottom - 20, &style);
    return ornament_key_cap(canvas, key, right - label_width(canvas, label, &style) - 8, bottom - 26) - 16;
}

void explore_draw(Canvas *canvas, const Occasion *occasion, Viewpoint place, const Messages *messages) {
    const Game *game = occasion->game;
    const KeyNames *keys = &occasion->keys;
    hud_draw(canvas, game, place, occasion->settings->minimap);
    float right =
        draw_reminder(canvas, key_name(keys, ACTION_HELP), "Keys", canvas_screen(canvas).width - 18);
    draw_reminder(canvas, key_name(keys, ACTION_MAP), "Map", right);
    const char *prompt = hud_prompt(game);
    if (prompt)
        hud_draw_prompt(canvas, prompt, key_name(keys, ACTION_USE));
    messages_draw(messages, canvas);
}
