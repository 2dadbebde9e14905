// What happened in a turn, in order. The rules are finished by then; the screen catches up.
#pragma once

#include "content/feature.h"
#include "game/actor.h"
#include "game/character.h"
#include "game/command.h"

typedef enum {
    EVENT_TURN,     // the party now faces `direction`
    EVENT_STEP,     // it moved one cell toward `direction`
    EVENT_BUMP,     // it tried to, and was stopped: by `feature`, if that is a lock or gate that it can see
    EVENT_DOOR,     // it opened a door, plain or secret; the step through it follows
    EVENT_SECRET,   // it found a secret door; the opening follows
    EVENT_FEATURE,  // it set off `feature`, read it or unlocked it; a spinner or link left it facing
                    // `direction`
    EVENT_GATE,     // the gates of `flag` moved, and are now `open` or not
    EVENT_DARKNESS, // it went from the light into the dark
    EVENT_NOTHING,  // there was nothing to use
    EVENT_KEY,      // a fight yielded the key that `flag` is
    EVENT_NOTICE,   // `actor` noticed a secret door on the side `direction`

    EVENT_BATTLE,  // one began; `feature` is the fight, if it is a fixed one. Each monster then appears
    EVENT_ROUND,   // the round numbered `amount` began
    EVENT_UP,      // the turn of `actor` began
    EVENT_ACT,     // `actor` used `ability`, or `item` for it, aimed at `target` or NOBODY; `text` is its cry
    EVENT_WIND_UP, // `actor` will use `ability` in its next turn; `text` is its cry
    EVENT_IDLE,    // `actor` lost its turn, to `status` if that is not NULL
    EVENT_FLEE,    // the party fled, dropping `amount` stolen things, and the battle is over
    EVENT_CORNERED, // it tried to, and failed
    EVENT_VICTORY,  // it won `amount` experience each, and `gold`. Loot and levels follow
    EVENT_DEFEAT,   // all fell. EVENT_HOME follows, unless that ends an endless run

    // These befall `target`, and `vitals` is what it is left with. `actor` did it, or is NOBODY.
    EVENT_APPEAR,    // `monster` took its place; an `actor` called it
    EVENT_PAY,       // it spent MP or diamonds on its act
    EVENT_METER,     // its meter gained `amount`
    EVENT_DAMAGE,    // of `amount` and `element`, after `soaked` by a barrier; from `status`, if not NULL
    EVENT_MISS,      // a blow missed it; or if `resisted`, it withstood an interruption
    EVENT_COVER,     // it took a blow that was meant for `actor`
    EVENT_REFLECT,   // it turned a spell back
    EVENT_HEAL,      // of `amount`; from `status`, if not NULL
    EVENT_MP,        // it gained `amount`
    EVENT_BARRIER,   // it now has one of `amount`, which may be 0
    EVENT_STATUS,    // it gained `status`
    EVENT_RESIST,    // it shrugged off `status`
    EVENT_RECOVER,   // it lost `status`
    EVENT_INTERRUPT, // it was put off its stroke; `ability` is the wind-up that it lost, or NULL
    EVENT_HASTEN,    // it will act next
    EVENT_MOVE,      // it stands in another place
    EVENT_STUDY,     // the bestiary tells all about it
    EVENT_FALL,      // it fell
    EVENT_ESCAPE,    // a monster ran away
    EVENT_REVIVE,    // it stands again
    EVENT_LEVEL,     // it reached the level `amount`
    EVENT_LEARN,     // it learnt `ability`

    EVENT_LOOT,  // the party gained `item`, or else `gold`; an `actor` stole it from `target`
    EVENT_ENTER, // it entered the house that `feature` is
    EVENT_TRADE, // it gained `gold`, or paid if that is negative: for `item`, if not NULL
    EVENT_REST,  // it slept at an inn
    EVENT_CALM,  // the danger gauge was emptied
    EVENT_HOME,  // it was taken home, facing `direction`, and paid `gold`; any gates that moved follow

    // By scripts. Their `text` lasts until the next command.
    EVENT_SAY,          // a dialogue shows `text`
    EVENT_TELL,         // `text` is for the player to read in passing
    EVENT_SOUND,        // the sound that `text` names is to be played
    EVENT_REPAINT,      // the paint that `text` names is now shown if `open`, or else hidden
    EVENT_SCRIPT_ERROR, // a script failed, and `text` says where and why

    // These tell of the actor `prop`, of the kind `prop_kind`, which is left in `cell` and facing
    // `direction`.
    EVENT_STRIKE,  // the party struck at the cell ahead; `prop` is 0 if nothing was there
    EVENT_LIFT,    // it took the actor up
    EVENT_THROW,   // it threw it, from its own cell; its flight follows
    EVENT_FLY,     // it flew one cell, as a thrown thing does many times in a turn
    EVENT_CATCH,   // the party's tool came back
    EVENT_SPAWN,   // it came to be
    EVENT_BREAK,   // it broke, burst or was taken up, and is gone
    EVENT_HIT,     // something in flight hit it, or if `prop_kind` is NULL, hit the party
    EVENT_ALARM,   // a roamer saw the party, or heard a lure
    EVENT_OPEN,    // the party used it, and `text` is what it says or NULL; any loot follows
    EVENT_BLOCKED, // it is solid, and stopped a step; EVENT_BUMP comes first
    EVENT_WAIT,    // the party let a turn pass; it tells of no actor
    EVENT_KIND_COUNT
} EventKind;

// Who has the first round to themselves.
typedef enum { SURPRISE_NONE, SURPRISE_PARTY, SURPRISE_MONSTERS } Surprise;

typedef struct {
    EventKind kind;
    Direction direction;
    bool one_way; // a door that is a wall from the far side
    bool at_door; // a bump against a door that will not let the party through
    const Feature *feature;
    int damage; // from a pit or a trap, at this difficulty
    int flag;
    bool open;

    FighterId actor, target;
    int amount, soaked, gold;
    Element element;
    bool critical, weak, resisted; // damage, and a miss
    bool counter, confused;        // an act
    bool is_boss;                  // a battle
    bool is_beyond;                // one with what stands in the cell ahead
    Surprise surprise;             // a battle
    const Ability *ability;
    const Status *status;
    const Item *item;
    const Monster *monster;
    const char *text;
    Vitals vitals;

    ActorId prop;
    const ActorKind *prop_kind;
    Cell cell;
} Event;

static inline bool event_has_vitals(const Event *event) {
    return event->kind >= EVENT_APPEAR && event->kind <= EVENT_LEARN;
}

// For EVENT_FEATURE it is the feature's.
const char *event_name(const Event *event);
