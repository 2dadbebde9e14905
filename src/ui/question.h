// Asks for a yes or a no, over whatever else is shown, before something that cannot be undone.
#pragma once

#include "input/action.h"
#include "ui/canvas.h"

// All zeroes is closed.
typedef struct {
    bool is_open;
    bool is_on_yes;
    char text[512];
} Question;

// It begins on no. A text that is too long is cut short.
Question question_ask(const char *text);

// True if that closed it with a yes.
bool question_act(Question *question, Action action, Screen screen, vec2s pointer);

// True if the focus has moved.
bool question_point(Question *question, Screen screen, vec2s pointer);

Rect question_button(Screen screen, bool is_yes);
void question_draw(const Question *question, Canvas *canvas);
