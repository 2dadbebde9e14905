// The bot's state, and its hands: every command that it gives goes through here. For this folder only.
#pragma once

#include "bot/appraisal.h"
#include "bot/bot.h"
#include "bot/prospects.h"
#include "prove/budget.h"

typedef struct {
    const Game *game;
    Game *hands; // the same, for game_apply alone
    const BotDesc *desc;
    Chronicle *chronicle;
    Memory *memory;
    Knowledge known;
    Wayfinder *finder;
    Prospects *prospects;
    Wardrobe *wardrobe;
    GHashTable *answers; // from the hash of a dialogue's text to the times that it has been answered
    guint floors_told;   // of the chronicle's, to `on_floor`
    int64_t commands;    // that it has given, refused ones too
    int wipes_running;   // since it last did something new
    int64_t homecomings; // by a wipe, a retreat or a spell
    bool is_unsettled;   // the party has been hurt or has found something, since it last saw to itself
    Budget hint_budget;  // for all its hints together

    // Whether the party is spent is asked at every step, and changes at few.
    unsigned char members_when_weighed[PARTY_SIZE * sizeof(Character)];
    bool was_spent;

    // As they stood when it last came from the houses, or found no way to them.
    int64_t battles_when_served;
    const Feature *ready_for;     // the boss for which that was; NULL once it has been fought
    int64_t battles_when_counted; // its purse, to see whether the shops were worth a trip
} Player;

static inline bool player_is_done(const Player *player) {
    return player->chronicle->why || (player->game->won && player->game->mode != MODE_DIALOGUE);
}

// Only the first reason is kept.
void player_give_up(Player *player, const char *format, ...) G_GNUC_PRINTF(2, 3);

// False if it is refused, or the bot is done.
bool player_order(Player *player, Command command);
bool player_order_plain(Player *player, CommandKind kind);

// Sees out any battle, and then any dialogue, until the party is exploring again.
void player_settle(Player *player);

// Carries out `way[index]` and sees out what follows, but for what the next instruction is to answer. False
// if the party is not left as it should be.
bool player_follow(Player *player, const GArray *way, guint index);

// The same for one that is all there is to do.
void player_perform(Player *player, const Instruction *instruction);
