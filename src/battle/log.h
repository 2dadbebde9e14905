// What has happened in battle, in words: an entry for each act and all that came of it.
#pragma once

#include "battle/cast.h"

enum { LOG_ENTRIES = 200 };

typedef struct {
    const char *doer; // the name that the text follows; may be empty
    GString *text;
    bool is_heading, is_foes;
    bool is_opening; // the first of its battle
} LogEntry;

// All zeroes is empty. It points neither into the game nor into the rules.
typedef struct {
    LogEntry entries[LOG_ENTRIES]; // a ring
    int count;                     // ever written
    bool is_open;                  // the latest entry takes what follows
    FighterId subject;             // of its last sentence, if more may be added to that
    char *condition;               // what its last sentence says of a status, if others may share in that
} BattleLog;

void battle_log_clear(BattleLog *log);

// The cast has already been brought up to the event.
void battle_log_tell(BattleLog *log, const Cast *cast, const Event *event);

// 0 is the latest. NULL past the earliest that is kept.
const LogEntry *battle_log_entry(const BattleLog *log, int age);
