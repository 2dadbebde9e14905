// The widgets that every screen is built from: a panel with a title and rows, one of which has the focus.
// A form hears only actions and the pointer's place, so keyboard, gamepad and mouse all take one path.
#pragma once

#include "input/action.h"
#include "ui/label.h"

enum { FORM_MAX_WIDGETS = 48, WIDGET_MAX_KEYS = 4 };

typedef enum {
    WIDGET_BUTTON, // is pressed
    WIDGET_CHOICE, // steps through values, either way
    WIDGET_TEXT,   // its label is being typed
} WidgetKind;

// Its strings outlive the form.
typedef struct {
    WidgetKind kind;
    int id;
    const char *label;
    const char *value;                 // shown at the right; may be NULL
    const char *keys[WIDGET_MAX_KEYS]; // or there, on key caps
    const char *hint;                  // shown under the rows while it has the focus; may be NULL
    bool is_disabled;                  // it can have the focus, so that its hint can say why
} Widget;

typedef struct {
    const char *title;
    const char *footer; // under the rows, in place of any hint; may be NULL
    float width;        // of a column
    bool spares_hud;    // it has two columns, so as to cover none of the HUD
    Widget widgets[FORM_MAX_WIDGETS];
    int count;
    int focus; // -1 for a form that is only read
} Form;

// `change` is 1 for a press or the next value, -1 for the previous value, and 0 if nothing was asked for.
typedef struct {
    int id;
    int change;
} FormAnswer;

void form_add(Form *form, Widget widget);

// Gives the focus to the row under the pointer, if there is one.
void form_point(Form *form, Screen screen, vec2s pointer);

// `pointer` is used by ACTION_CLICK.
FormAnswer form_act(Form *form, Action action, Screen screen, vec2s pointer);

Rect form_row(const Form *form, Screen screen, int index);
void form_draw(const Form *form, Canvas *canvas);

// With a caret and a line under it. Of a text that is too long it shows the end, where the typing is.
void form_draw_text(Canvas *canvas, const char *text, Rect place, float baseline, const LabelStyle *style);
