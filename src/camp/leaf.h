// The camp and the town's houses are all one screen, the folio: a picture, a list and a pane that explains
// the row with the focus. A leaf is what it shows at a time: a tab, or something opened from one. A leaf only
// makes rows from the game as it stands; each row says how it is explained, and which commands choosing it
// gives.
#pragma once

#include "game/game.h"
#include "ui/letter_board.h"
#include "ui/pane.h"

typedef struct Leaf Leaf;
typedef struct Entry Entry;

// A character who is being made.
typedef struct {
    Recruit recruit; // whose name is not read
    char name[NAME_SIZE];
    char signature[NAME_SIZE]; // the same, without spaces at its end
    bool is_typed;             // the name is no longer a suggestion
    int suggestion;
    LetterBoard board; // for spelling the name out
} Draft;

// What a leaf is made from.
typedef struct {
    const Game *game;
    int member;      // who is chosen; 0 if there is nobody
    Command subject; // of the row that opened the leaf
    Draft *draft;
    GArray *entries;
} Desk;

enum { MAX_DEEDS = 2 };

struct Entry {
    ListRow row;
    char value[40]; // the row's, if that has none
    void (*finish)(Entry *entry,
                   const Desk *desk); // what is costly, done only for rows in sight; may be NULL
    void (*explain)(Pane *pane, const Entry *entry, const Desk *desk);
    const Character *who; // whom it is about; may be NULL
    const char *text;     // for `explain`
    int index;            // for `explain`
    bool is_usual;        // the first that is has the focus when its leaf is opened from another

    // Choosing it gives that many commands or, with a `next`, opens that with the first as its subject. It is
    // disabled while the game would refuse the first.
    Command commands[MAX_DEEDS];
    int command_count;
    const Leaf *next;
    const char *verb;
    char *(*ask)(const Entry *entry, const Desk *desk); // what must first be agreed to, or NULL
};

struct Leaf {
    const char *title;
    void (*fill)(Desk *desk);
    bool shows_keeper; // beside the list, and not whomever the row is about
    bool is_personal;  // it is about the chosen member, whom left and right change
    bool lingers;      // it stays open after a command, while it has another to give
    bool is_gallery;   // its rows' portraits take the pane's place
    bool takes_name;   // keys type the draft's

    // For a leaf that changes the draft. `step` is 0 for a row that is chosen, or -1 or 1 for a stepped one.
    // Returns a remark, or NULL.
    const char *(*change)(Desk *desk, const Entry *entry, int step);
};

// The result is good until the next is added.
Entry *desk_add(Desk *desk, Entry entry);
void desk_add_heading(Desk *desk, const char *label);

// With the character's portrait and name.
Entry *desk_add_person(Desk *desk, const Character *who, Entry entry);

void entry_set_value(Entry *entry, const char *format, ...) G_GNUC_PRINTF(2, 3);

// NULL if it may be chosen.
const char *entry_refusal(const Entry *entry, const Game *game);

static inline const Character *desk_member(const Desk *desk) {
    return &desk->game->party.members[desk->member];
}

static inline Emblem emblem_of(const Character *character) {
    return (Emblem){.portrait = character->portrait, .class = character->class};
}

// For a row's initialiser.
#define GIVES(...) .commands = {{__VA_ARGS__}}, .command_count = 1
