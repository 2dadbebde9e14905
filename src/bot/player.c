#include "bot/player.h"

#include "bot/combat.h"
#include "game/command_text.h"

enum { MOST_TRIES_OF_STEP = 4 };

void player_give_up(Player *player, const char *format, ...) {
    Chronicle *chronicle = player->chronicle;
    if (chronicle->why)
        return;
    va_list arguments;
    va_start(arguments, format);
    chronicle->why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    chronicle->map = player->game->map;
    chronicle->cell = player->game->pose.cell;
}

static void remember_event(Player *player, const Event *event) {
    const Game *game = player->game;
    if (event->kind == EVENT_FEATURE)
        memory_edit(player->memory, subject_of_feature(event->feature))->is_met = true;
    if (event->kind == EVENT_NOTICE)
        memory_edit(player->memory, subject_of_side(game->map, game->pose.cell, event->direction))
            ->is_noticed = true;
    player->homecomings += event->kind == EVENT_HOME;
    player->is_unsettled |=
        event->kind == EVENT_DAMAGE || event->kind == EVENT_LOOT || event->kind == EVENT_BATTLE;
}

static void tell_of_floor(Player *player) {
    if (player->floors_told == player->chronicle->floors->len || player->game->mode != MODE_EXPLORE)
        return;
    player->floors_told = player->chronicle->floors->len;
    if (player->desc->on_floor && !player->game->map->is_town)
        player->desc->on_floor(player->desc->data, player->game);
}

bool player_order(Player *player, Command command) {
    const Game *game = player->game;
    if (player->commands++ == BOT_MOST_COMMANDS)
        player_give_up(player, "it has given %d commands, which is its limit", BOT_MOST_COMMANDS);
    tell_of_floor(player);
    const Map *from = game->map;
    if (player_is_done(player) || game_apply(player->hands, command))
        return false;
    prospects_reopen(player->prospects, from);
    prospects_reopen(player->prospects, game->map);
    chronicle_events(player->chronicle, game, from);
    for (int i = 0; i < game_event_count(game); i++)
        remember_event(player, &g_array_index(game->events, Event, i));
    if (player->desc->on_command)
        player->desc->on_command(player->desc->data, game, command);
    tell_of_floor(player);
    return true;
}

bool player_order_plain(Player *player, CommandKind kind) {
    return player_order(player, (Command){.kind = kind});
}

// Each time that it hears the same words it gives the next answer, and so finds its way out of any menu.
static void answer(Player *player) {
    const Dialogue *dialogue = &player->game->dialogue;
    void *words = GUINT_TO_POINTER(g_str_hash(dialogue->text));
    int times = GPOINTER_TO_INT(g_hash_table_lookup(player->answers, words));
    g_hash_table_insert(player->answers, words, GINT_TO_POINTER(times + 1));
    player_order(player,
                 (Command){.kind = COMMAND_CHOOSE, .choice = times % dialogue_answer_count(dialogue)});
}

void player_settle(Player *player) {
    while (!player_is_done(player) && player->game->mode != MODE_EXPLORE) {
        if (player->game->mode == MODE_BATTLE)
            combat_fight(player);
        else if (player->game->mode == MODE_DIALOGUE)
            answer(player);
        else
            player_order_plain(player, COMMAND_LEAVE);
    }
}

typedef struct {
    Player *player;
    int64_t homecomings; // as the instruction began
} Speaker;

// A script's `solve` knows nothing of battles, so each is fought before its next command.
static void say(void *data, const char *text) {
    const Speaker *speaker = data;
    Player *player = speaker->player;
    Command command;
    g_autofree char *fault = command_read(game_rules(player->game), text, &command);
    if (!fault && player->homecomings == speaker->homecomings)
        player_order(player, command);
    while (!player_is_done(player) && player->game->mode == MODE_BATTLE)
        combat_fight(player);
}

static void pronounce(Player *player, const Instruction *instruction, bool hears_out) {
    Voice voice = {player->game->dungeon, player->game, say, &(Speaker){player, player->homecomings}};
    instruction_say(instruction, &voice);
    if (hears_out)
        voice_hear_out(&voice);
}

void player_perform(Player *player, const Instruction *instruction) {
    pronounce(player, instruction, false);
    player_settle(player);
}

bool player_follow(Player *player, const GArray *way, guint index) {
    const Game *game = player->game;
    const Instruction *instruction = &g_array_index(way, Instruction, index);
    bool is_answered = index + 1 < way->len && instruction_answers_arrival(instruction + 1);
    // A roamer that is beaten leaves the step still to be taken.
    for (int tries = 0; tries < MOST_TRIES_OF_STEP; tries++) {
        int64_t battles = game->battles;
        pronounce(player, instruction, !is_answered && instruction->deed);
        if (is_answered && place_equal(game_place(game), instruction->to))
            return true;
        player_settle(player);
        if (instruction_is_done(instruction, game))
            return true;
        if (game->battles == battles || !place_equal(game_place(game), instruction->from) ||
            known_fight(player->known, instruction->to))
            break;
    }
    return false;
}
