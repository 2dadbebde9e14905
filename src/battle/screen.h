// The battle screen. It plays each command's events back, and then offers the menu. The walk halts where a
// battle begins, and goes on only when this screen has gone.
#pragma once

#include "battle/menu.h"
#include "battle/playback.h"
#include "ui/screen.h"
#include "view/walk.h"

typedef enum {
    PHASE_CLOSED,
    PHASE_AWAITED, // the walk has yet to get there
    PHASE_FIGHTING,
    PHASE_OUTCOME,
    PHASE_LEAVING,
} BattlePhase;

typedef struct {
    BattlePhase phase;
    float age;     // of the phase, in seconds
    double breath; // seconds
    bool breathes;
    Viewpoint marker; // of the party on the minimap
    Playback playback;
    BattleMenu menu;
    Command command; // to be given as soon as it can be
    bool has_command;
    bool is_auto, is_hurried, is_paused;
    bool needs_recap; // monsters have acted since the latest command, or all went by too fast to be read
    Control pressed;  // the latest; no other is followed when it repeats
    struct {
        bool is_open;
        float scroll; // from its end
    } log;
    char *story; // what the party is told when it is over
} BattleScreen;

extern const ScreenDef battle_screen;

// Call it whenever the walk has moved on or been given events. True if the picture has changed.
bool battle_screen_keep_step(BattleScreen *battle, Walk *walk, Interface *interface, const Game *game);

// Whether it has yet to show all that the game has done.
bool battle_screen_is_behind(const BattleScreen *battle);

// Dims the view.
void battle_screen_dress(const BattleScreen *battle, Scene *scene);

// How far the battle has come onto the screen, from 0 to 1. At 1 the view behind it is still.
float battle_screen_presence(const BattleScreen *battle);

void battle_screen_draw(void *state, Canvas *canvas, const Occasion *occasion);
