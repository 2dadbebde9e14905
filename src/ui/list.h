// A list that scrolls. Its owner keeps the rows, and makes only those in sight, so length costs nothing.
#pragma once

#include "content/rules.h"
#include "input/action.h"
#include "ui/canvas.h"

#define LIST_ROW_HEIGHT 33.0F

// What stands before a row's words: one of these, or nothing.
typedef struct {
    const char *icon;
    const Portrait *portrait; // on the colour of `class`
    const Class *class;
    const Monster *monster;
} Emblem;

// False if it is nothing.
bool emblem_draw(Canvas *canvas, Emblem emblem, Rect square, bool is_dimmed);

typedef struct {
    Emblem emblem;
    const char *label;
    const char *value;   // at the right; may be NULL
    unsigned tone;       // the value's colour; 0 for the label's
    unsigned label_tone; // 0 for the usual
    const char *note;    // under the label, in a tall row; may be NULL
    bool is_heading;
    bool is_disabled; // it can have the focus, so that it can be explained
    bool is_stepped;  // its value has an arrow on either side
    bool is_typed;    // its label has a caret
} ListRow;

// All zeroes is at its start.
typedef struct {
    int focus;
    int top; // the first row in sight
} List;

typedef struct {
    Rect place;
    int count;
    bool (*is_heading)(const void *rows, int index); // a heading never has the focus; may be NULL
    const void *rows;
    float tallest_row; // rows grow to this if they are few; 0 if they never do
    float row_height;  // LIST_ROW_HEIGHT, if left out
} ListShape;

// Brings the focus onto a row, and into sight. Call it when the rows or the place may have changed.
void list_settle(List *list, const ListShape *shape);

// Up and down wrap, and scrolling moves by a few rows. True if the row with the focus was chosen, by
// ACTION_CONFIRM or by a click on it.
bool list_act(List *list, const ListShape *shape, Action action, vec2s pointer);

// True if the focus has moved.
bool list_point(List *list, const ListShape *shape, vec2s pointer);

// One past the last row in sight.
int list_end(const List *list, const ListShape *shape);
Rect list_row_place(const List *list, const ListShape *shape, int index);

// Of a stepped row: -1 or 1 on its arrows, or else 0.
int list_step_at(Rect row, vec2s pointer);

// How the action steps such a row: -1, 0 or 1. A click on it that misses the arrows steps on.
int list_step_of(Action action, Rect row, vec2s pointer);

void list_draw_row(Canvas *canvas, const ListRow *row, Rect place, bool has_focus);
void list_draw_scroll_bar(Canvas *canvas, const List *list, const ListShape *shape);

// At the right edge of `place`. Both are shares of the whole: what is above the view, and what is in it.
void scroll_bar_draw(Canvas *canvas, Rect place, float above, float shown);
