#include "ui/explore.h"

#include "ui/helm.h"
#include "ui/hud.h"
#include "ui/interface.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/party_card.h"
#include "ui/party_strip.h"
#include "ui/prompts.h"

// It leaves out the sides, where a click may be only to bring the window to the front.
static Rect place_ahead(Screen screen) {
    const float top = 90;
    return (Rect){screen.width / 2 - 260, top, 520, screen.height - PARTY_CARDS_RISE - 50 - top};
}

// What is carried is not thrown at a door.
static Action action_ahead(const Game *game, const Prompts *prompts) {
    int first = hud_prompt_is_out_of_view(game);
    Action prompted = first < prompts->count ? prompts->items[first].action : ACTION_NONE;
    bool sees_door =
        map_face(game->map, game->pose.cell, game->pose.facing) == FACE_DOOR && !game_is_in_darkness(game);
    return sees_door && prompted != ACTION_USE ? ACTION_FORWARD : prompted;
}

Action explore_action_at(const Occasion *occasion) {
    Screen screen = occasion->screen;
    if (occasion->keys.device != DEVICE_MOUSE)
        return ACTION_NONE;
    if (rect_contains(hud_bearings_place(screen, occasion->settings->minimap), occasion->pointer))
        return ACTION_MAP;
    Prompts prompts = prompts_of(occasion->game);
    for (int i = 0; i < prompts.count; i++)
        if (rect_contains(prompt_place(&prompts, screen, i), occasion->pointer))
            return prompts.items[i].action;
    return rect_contains(place_ahead(screen), occasion->pointer) ? action_ahead(occasion->game, &prompts)
                                                                 : helm_button_at(screen, occasion->pointer);
}

static void draw_clicks(Canvas *canvas) {
    static const char *const rows[][2] = {{"Step or turn", "Click or hold an arrow"},
                                          {"Use or open", "Click what is ahead"},
                                          {"Strike, lift, wait", "Under the arrows"},
                                          {"Camp", "Click a member’s card"},
                                          {"Map", "Click the compass"},
                                          {"Menu, or go back", "Right click"}};
    Form card = {.title = "The mouse",
                 .width = 420,
                 .focus = -1,
                 .spares_hud = true,
                 .footer = "A click puts this away."};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        form_add(&card, (Widget){.label = rows[i][0], .value = rows[i][1]});
    form_draw(&card, canvas);
}

void explore_draw_keys(Canvas *canvas, const KeyNames *keys, bool in_battle) {
    if (keys->device == DEVICE_MOUSE && !in_battle) {
        draw_clicks(canvas);
        return;
    }
    bool is_pad = keys->device == DEVICE_PAD;
    Form card = {.title = is_pad ? "Buttons" : "Keys",
                 .width = 300,
                 .focus = -1,
                 .spares_hud = true,
                 .footer = is_pad ? "Any button puts this away." : "Any key puts this away."};
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (in_battle ? action >= ACTION_REPEAT_ROUND && action <= ACTION_RIGHT
                      : action_def(action)->context & CONTEXT_EXPLORE)
            form_add(&card, key_row_in_hand(keys, action));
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

static void draw_reminders(Canvas *canvas, const Occasion *occasion) {
    const KeyNames *keys = &occasion->keys;
    float y = occasion->screen.height - PARTY_CARDS_RISE - 32;
    bool has_journal = world_quest_count(occasion->game->dungeon->world) > 0;
    float height = has_journal ? 106 : 78;
    ornament_shade(canvas, (Rect){occasion->screen.width - 90, y + 12 - height, 90, height});
    y = draw_reminder(canvas, key_name(keys, ACTION_HELP), "Keys", y);
    y = draw_reminder(canvas, key_name(keys, ACTION_MAP), "Map", y);
    y = draw_reminder(canvas, key_name(keys, ACTION_CAMP), "Camp", y);
    if (has_journal)
        draw_reminder(canvas, key_name(keys, ACTION_JOURNAL), "Journal", y);
}

void explore_draw(Canvas *canvas, const Occasion *occasion, Viewpoint place, const Messages *messages) {
    const Game *game = occasion->game;
    const KeyNames *keys = &occasion->keys;
    bool has_helm = keys->device == DEVICE_MOUSE;
    bool is_heeded = !interface_top_screen(occasion->interface, game);
    hud_draw(canvas, game, place, occasion->settings->minimap,
             has_helm ? helm_place(occasion->screen).y : occasion->screen.height);
    party_strip.draw(interface_state(occasion->interface, &party_strip), canvas, occasion);
    Prompts prompts = prompts_of(game);
    if (is_heeded)
        prompts_draw(&prompts, canvas, keys, explore_action_at(occasion));
    messages_draw(messages, canvas);
    if (has_helm)
        helm_draw(canvas, is_heeded ? helm_button_at(occasion->screen, occasion->pointer) : ACTION_NONE,
                  occasion->interface->clicking, keys);
    else
        draw_reminders(canvas, occasion);
    notices_draw(messages_notices(messages), canvas, keys);
}
