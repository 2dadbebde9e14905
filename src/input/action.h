// What a player can ask for, whatever the device. Nothing above this layer asks which key was pressed.
#pragma once

#include "input/control.h"

// An action that moves the party has the name of its command.
typedef enum {
    ACTION_NONE,
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_STRAFE_LEFT,
    ACTION_STRAFE_RIGHT,
    ACTION_TURN_AROUND,
    ACTION_USE,
    ACTION_STRIKE,
    ACTION_HANDLE, // lifts or throws
    ACTION_WAIT,
    ACTION_MAP,
    ACTION_JOURNAL,
    ACTION_CAMP,
    ACTION_MENU,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_HELP,
    ACTION_FULL_SCREEN,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FLOOR_UP,
    ACTION_FLOOR_DOWN,
    ACTION_FIND_PARTY,
    ACTION_NOTE,
    ACTION_ICON,
    ACTION_ERASE,
    ACTION_REPEAT_ROUND,
    ACTION_AUTO_BATTLE,
    ACTION_BATTLE_SPEED,
    ACTION_BATTLE_LOG,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CONFIRM,
    ACTION_CANCEL,
    ACTION_FIRST_CHOICE, // of a battle's menu, or of a dialogue
    ACTION_LAST_CHOICE = ACTION_FIRST_CHOICE + 7,
    ACTION_CLICK,
    ACTION_COUNT,

    // What the map's controls do on other screens.
    ACTION_SCROLL_UP = ACTION_ZOOM_IN,
    ACTION_SCROLL_DOWN = ACTION_ZOOM_OUT,
    ACTION_PREVIOUS_TAB = ACTION_FLOOR_UP,
    ACTION_NEXT_TAB = ACTION_FLOOR_DOWN,
} Action;

// Where an action applies. A control can mean one thing in each. The full map counts as a menu.
typedef enum {
    CONTEXT_EXPLORE = 1,
    CONTEXT_MENU = 2,
    CONTEXT_BATTLE = 4,
    CONTEXT_PEACE = CONTEXT_EXPLORE | CONTEXT_MENU,
    CONTEXT_SCREENS = CONTEXT_MENU | CONTEXT_BATTLE,
    CONTEXT_ANY = CONTEXT_EXPLORE | CONTEXT_SCREENS,
} Context;

enum { ACTION_MAX_DEFAULTS = 4 };

typedef struct {
    const char *name;  // in the settings file
    const char *label; // on screen
    Context context;
    Control defaults[ACTION_MAX_DEFAULTS];
} ActionDef;

const ActionDef *action_def(Action action);
