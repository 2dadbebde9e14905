#include "ui/prompts.h"

#include "game/hands.h"
#include "ui/helm.h"
#include "ui/hud.h"
#include "ui/label.h"
#include "ui/narration_of_actors.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/party_card.h"

static const float GAP = 20;
static const float FACE_SIZE = 26;
static const float WIDEST_ROW = 900;

// It frees `object`, which may be NULL.
static void add(Prompts *prompts, Action action, const char *verb, char *object) {
    g_autofree char *words = g_strjoin(" ", verb, object, NULL);
    prompts->items[prompts->count].action = action;
    g_utf8_strncpy(prompts->items[prompts->count++].words, words, PROMPT_SIZE / 4 - 1);
    g_free(object);
}

static void add_for(Prompts *prompts, Action action, const char *usual_verb, const Actor *actor) {
    add(prompts, action, actor->kind->verb ? actor->kind->verb : usual_verb,
        actor_noun(actor->kind, actor->placing));
}

Command handling_command(const Game *game) {
    return (Command){.kind = hands_liftable(game) || !hands_throwable(game) ? COMMAND_LIFT : COMMAND_THROW};
}

// A tool is always to hand, so it is offered only when it has something to hit.
static bool has_mark(const Game *game, const ActorKind *tool) {
    Cell cell = game->pose.cell, next;
    for (int i = 0; i < tool->range && flight_leads(game->map, cell, game->pose.facing, &next); i++) {
        cell = next;
        for (const Actor *actor = troupe_at(game_troupe(game), cell); actor; actor = actor->next_here)
            if (actor->is_seen && actor->kind->is & tool->hits && kind_roams(actor->kind))
                return true;
    }
    g_auto(Move) move = move_create();
    return !cell_equal(cell, game->pose.cell) && !map_find(game->map, cell, FEATURE_DARKNESS) &&
           move_plan_throw(&move, game->dungeon, game_place(game), game->pose.facing, tool->range);
}

static void add_handling(Prompts *prompts, const Game *game) {
    const Actor *liftable = hands_liftable(game);
    const ActorKind *throwable = hands_throwable(game);
    if (liftable)
        add(prompts, ACTION_HANDLE, "Lift", actor_noun(liftable->kind, liftable->placing));
    else if (throwable && (game->carried || has_mark(game, throwable)))
        add(prompts, ACTION_HANDLE, "Throw", actor_noun(throwable, NULL));
}

Prompts prompts_of(const Game *game) {
    Prompts prompts = {0};
    g_autofree char *fixture = hud_prompt(game);
    const Actor *usable = hands_usable(game), *struck = hands_strikable(game);
    if (fixture)
        add(&prompts, ACTION_USE, fixture, NULL);
    if (game_is_in_darkness(game))
        return prompts;
    if (usable && !fixture)
        add_for(&prompts, ACTION_USE, "Use", usable);
    add_handling(&prompts, game);
    if (struck && kind_roams(struck->kind) && !game->is_peaceful)
        add_for(&prompts, ACTION_STRIKE, "Attack", struck);
    else if (struck && struck->kind->broken_by & CATEGORY_PARTY)
        add_for(&prompts, ACTION_STRIKE, "Smash", struck);
    return prompts;
}

// Clicks are taken with no font at hand, so this is a generous guess, and the words shrink to it.
static float width_of(const Prompts *prompts, int index) {
    return MIN(110 + 9.5F * (float)g_utf8_strlen(prompts->items[index].words, -1),
               WIDEST_ROW / (float)prompts->count);
}

Rect prompt_place(const Prompts *prompts, Screen screen, int index) {
    float left = screen.width / 2;
    for (int i = 0; i < prompts->count; i++)
        left += width_of(prompts, i) * (i < index ? 0.5F : -0.5F);
    return (Rect){left, screen.height - PARTY_CARDS_RISE - 47, width_of(prompts, index), 30};
}

// For a mouse, the face of its button stands in place of its key.
static void draw_prompt(Canvas *canvas, Action action, const char *words, Rect place, const KeyNames *keys) {
    const char *key = key_name(keys, action);
    float mark = keys->device == DEVICE_MOUSE ? FACE_SIZE : *key ? ornament_key_cap_width(canvas, key) : 0;
    LabelStyle style = {.size = 21, .colour = paint(COLOUR_GOLD, 1), .max_width = place.width - mark - GAP};
    style = label_shrunk(canvas, words, style, 17);
    vec2s middle = rect_centre(place);
    float x = middle.x + (mark + 10 - label_width(canvas, words, &style)) / 2;
    if (keys->device == DEVICE_MOUSE)
        helm_draw_face(canvas, action, (vec2s){{x - 10 - mark / 2, middle.y}}, FACE_SIZE);
    else if (*key)
        ornament_key_cap(canvas, key, x - 10, middle.y);
    label_draw(canvas, words, x, middle.y + 7, &style);
}

void prompts_draw(const Prompts *prompts, Canvas *canvas, const KeyNames *keys, Action pointed) {
    if (prompts->count == 0)
        return;
    Screen screen = canvas_screen(canvas);
    Rect first = prompt_place(prompts, screen, 0);
    float width = screen.width - 2 * first.x + 140;
    ornament_band(canvas, rect_around(screen.width / 2, rect_centre(first).y, width, first.height),
                  100 / width, paint(COLOUR_INK, 0.8F));
    for (int i = 0; i < prompts->count; i++) {
        Rect place = prompt_place(prompts, screen, i);
        if (prompts->items[i].action == pointed)
            ornament_band(canvas, place, 0.25F, paint(COLOUR_RED, 0.9F));
        draw_prompt(canvas, prompts->items[i].action, prompts->items[i].words, place, keys);
    }
}
