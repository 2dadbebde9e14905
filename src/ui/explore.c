#include "ui/explore.h"

#include "ui/hud.h"
#include "ui/interface.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/party_card.h"
#include "ui/party_strip.h"
#include "ui/prompts.h"

void explore_draw_keys(Canvas *canvas, const KeyNames *keys, bool in_battle) {
    Form card = {
        .title = "Keys", .width = 300, .focus = -1, .spares_hud = true, .footer = "Any key puts this away."};
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (in_battle ? action >= ACTION_REPEAT_ROUND && action <= ACTION_RIGHT
                      : action_def(action)->context & CONTEXT_EXPLORE)
            form_add(&card, key_row(keys->bindings, action, DEVICE_KEYBOARD, keys->character));
    form_draw(&card, canvas);
}

// They are stacked over the last card. Returns where the next goes.
static float draw_reminder(Canvas *canvas, const char *key, const char *label, float y) {
    if (!*key)
        return y;
    float left = canvas_screen(canvas).width - SCREEN_MARGIN - 56;
    label_draw(canvas, label, left, y + 6,
               &(LabelStyle){.size = 19, .colour = paint(COLOUR_TEXT, 1), .typeface = TYPEFACE_ITALIC});
    ornament_key_cap(canvas, key, left - 8, y);
    return y - 28;
}

void explore_draw(Canvas *canvas, const Occasion *occasion, Viewpoint place, const Messages *messages) {
    const Game *game = occasion->game;
    const KeyNames *keys = &occasion->keys;
    hud_draw(canvas, game, place, occasion->settings->minimap);
    party_strip.draw(interface_state(occasion->interface, &party_strip), canvas, occasion);
    float y = occasion->screen.height - PARTY_CARDS_RISE - 32;
    bool has_journal = world_quest_count(game->dungeon->world) > 0;
    float height = has_journal ? 106 : 78;
    ornament_shade(canvas, (Rect){occasion->screen.width - 90, y + 12 - height, 90, height});
    y = draw_reminder(canvas, key_name(keys, ACTION_HELP), "Keys", y);
    y = draw_reminder(canvas, key_name(keys, ACTION_MAP), "Map", y);
    y = draw_reminder(canvas, key_name(keys, ACTION_CAMP), "Camp", y);
    if (has_journal)
        draw_reminder(canvas, key_name(keys, ACTION_JOURNAL), "Journal", y);
    Prompts prompts = prompts_of(game);
    prompts_draw(&prompts, canvas, keys);
    messages_draw(messages, canvas);
}
