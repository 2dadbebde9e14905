// How the player gives a member its command: a sheet of options, then perhaps a target. It remembers what
// each member last chose.
#pragma once

#include "battle/cast.h"
#include "battle/options.h"
#include "ui/list.h"

typedef struct {
    BattleSheet sheet;
    Command commands[SHEET_COUNT]; // the latest on each
} Habit;

// All zeroes is closed.
typedef struct {
    GArray *options; // of the sheet; NULL while it is closed
    BattleSheet sheet;
    List list;
    bool is_aiming;
    FighterId target;    // of the option that has the focus, or NOBODY
    FighterId inspected; // or NOBODY
    bool is_hovering;    // the pointer chose `inspected`, and may be on one part of it
    Habit habits[PARTY_SIZE];
    FighterId last_foe;
    bool was_refused; // the latest choice
} BattleMenu;

// What it is used in.
typedef struct {
    const Game *game;
    const Cast *cast;
    vec2s pointer;
} MenuScene;

void battle_menu_open(BattleMenu *menu, const MenuScene *scene);
void battle_menu_close(BattleMenu *menu);

// True if that has settled on a command.
bool battle_menu_act(BattleMenu *menu, Action action, const MenuScene *scene, Command *command);

// False if there is nothing to go back from.
bool battle_menu_go_back(BattleMenu *menu, const MenuScene *scene);

// True if the picture has changed.
bool battle_menu_point(BattleMenu *menu, const MenuScene *scene);

const BattleOption *battle_menu_option(const BattleMenu *menu);

// Whom that option would reach, as it is aimed now.
Fighters battle_menu_reached(const BattleMenu *menu, const Game *game);

// Where its rows are. They are put away while a target is picked.
ListShape battle_menu_shape(const BattleMenu *menu, Screen screen);
