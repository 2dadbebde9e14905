// What the party could do with what is at hand, as the HUD offers it.
#pragma once

#include "game/game.h"
#include "ui/key_labels.h"

enum { MOST_PROMPTS = 3, PROMPT_SIZE = 240 };

typedef struct {
    struct {
        Action action;
        char words[PROMPT_SIZE];
    } items[MOST_PROMPTS];
    int count;
} Prompts;

Prompts prompts_of(const Game *game);

// What ACTION_HANDLE does now: it lifts what can be lifted, and otherwise throws.
Command handling_command(const Game *game);

Rect prompt_place(const Prompts *prompts, Screen screen, int index);

// The one for `pointed` is lit.
void prompts_draw(const Prompts *prompts, Canvas *canvas, const KeyNames *keys, Action pointed);
