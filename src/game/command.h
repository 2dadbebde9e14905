// What the party can be told to do. The window, `run` and the tests all speak in these.
#pragma once

#include "base/direction.h"
#include "content/rules.h"

// A member's index in the party, or FIRST_FOE plus a monster's index in the battle.
typedef int FighterId;
enum { NOBODY = -1, FIRST_FOE = PARTY_SIZE, FIGHTER_COUNT = FIRST_FOE + MAX_FOES };

typedef enum {
    COMMAND_STEP,   // to the side that is `quarter_turns` from ahead, without turning
    COMMAND_TURN,   // by `quarter_turns`, clockwise
    COMMAND_FACE,   // toward `direction`
    COMMAND_GO,     // face `direction`, then step
    COMMAND_USE,    // pull a lever, take the stairs underfoot, enter a house, use an actor, or read a sign
    COMMAND_STRIKE, // at the cell ahead
    COMMAND_LIFT,
    COMMAND_THROW,
    COMMAND_WAIT,
    COMMAND_CAMP,

    // In battle, by the member whose turn it is. `target` is read only where the ability's is picked.
    COMMAND_ATTACK, // `target`
    COMMAND_SKILL,  // `ability`, at `target`
    COMMAND_EVOKE,  // `ability`, at `target`
    COMMAND_ITEM,   // `item`, at `target`; in camp too
    COMMAND_GUARD,
    COMMAND_SWAP, // places with `target`, or to a free place in the other row if that is itself
    COMMAND_FLEE,
    COMMAND_REPEAT, // for the rest of the round, each does as it last did, or else attacks
    COMMAND_AUTO,   // for the rest of the round, each does what seems best, and uses no item

    // In camp, and the first three in any house.
    COMMAND_EQUIP,   // `member` with `item`
    COMMAND_UNEQUIP, // `member`'s `slot`
    COMMAND_PLACE,   // `member` swaps with `target`, as in battle
    COMMAND_CAST,    // `member` uses `ability`, at `target`
    COMMAND_RETREAT,
    COMMAND_LEAVE, // the camp or a house

    COMMAND_BUY,  // `item`
    COMMAND_SELL, // `item`
    COMMAND_REST,
    COMMAND_TEND, // the temple raises or cures `member`

    COMMAND_CREATE,     // `recruit`
    COMMAND_READY_MADE, // only while the party is being founded
    COMMAND_BENCH,      // `member` waits at the guild; while founding, it is forgotten
    COMMAND_JOIN,       // the reserve whose index is `member`
    COMMAND_DISMISS,    // that reserve, for good; its gear goes into the pack
    COMMAND_SUBCLASS,   // `member` takes `class`

    COMMAND_CHOOSE, // `choice`, from 0, in a dialogue
    COMMAND_KIND_COUNT
} CommandKind;

typedef struct {
    CommandKind kind;
    int quarter_turns;
    Direction direction;
    int member, choice;
    FighterId target;
    Slot slot;
    const Ability *ability;
    const Item *item;
    const Class *class;
    Recruit recruit; // borrows its name
} Command;

// Takes "forward", "face north" and the other moves, in any letter case and with any spacing.
bool command_parse(const char *text, Command *command);

// Every command that `command_parse` takes, for help and suggestions. NULL past the last.
const char *command_spelling(int index);

// That of a move: a kind before COMMAND_CAMP.
const char *command_spelling_of(Command move);
