// Plays a game to its end as a sensible player would: see docs/autoplay.md. It acts only by a player's
// commands, and never tries one on a copy or reads the dice. The same game gives the same commands.
#pragma once

#include "bot/chronicle.h"

// It gives up at any of these, and so ends on any world.
enum {
    BOT_MOST_COMMANDS = 500000,
    BOT_MOST_HINTS = 1000,
    BOT_MOST_ROUNDS = 200, // of one battle
    BOT_MOST_WIPES = 8,    // by one fight, or with nothing new found in between
};

typedef enum { TACTICS_FULL, TACTICS_ATTACK } Tactics;

// Ended by NULL.
extern const char *const tactics_names[];

typedef struct {
    Tactics tactics;
    const Monster *against; // if not NULL, `tactics` is only for the battles that it is in

    // Whom it makes, in a game that begins at the guild.
    const Class *classes[PARTY_SIZE];
    int class_count;

    // Each may be NULL. The first is told of each command that is carried out; the second, once for each
    // floor, of the first moment there outside battle.
    void (*on_command)(void *data, const Game *game, Command command);
    void (*on_floor)(void *data, const Game *game);
    void *data;
} BotDesc;

// The chronicle borrows from the game's world.
Chronicle *bot_play(Game *game, const BotDesc *desc);
