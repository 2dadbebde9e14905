// A column of wrapped text that explains something. It is filled without a canvas, and laid out as it is
// drawn: a little smaller if that makes it fit, and else with a scroll bar.
#pragma once

#include "ui/list.h"

typedef enum {
    BLOCK_ENTRY, // a line with the emblem, label and value, if it has a label; then the text
    BLOCK_TITLE, // the same, but larger and over a rule
    BLOCK_HEADING,
    BLOCK_FACT,  // label, value and text side by side, as in a table
    BLOCK_ASIDE, // the text, in italics
} BlockKind;

// Any string may be NULL.
typedef struct {
    BlockKind kind;
    Emblem emblem;
    const char *label, *value, *text;
    unsigned tone; // the colour of the value or, without a label, of the text; 0 for the usual
    bool is_dimmed;
} Block;

typedef struct {
    GArray *blocks;
    GStringChunk *strings;
    float zoom; // the size of its type, where there is room: 1 at first
} Pane;

Pane pane_create(void);
void pane_clear(Pane *pane);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pane, pane_clear)

// Borrows the strings. A block with nothing to say is left out.
void pane_add(Pane *pane, Block block);

// Both give a string that lasts as long as the pane. The second frees the one that it is given.
const char *pane_format(Pane *pane, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *pane_keep(Pane *pane, char *text);

// `scroll` is how much is above the place. Returns the most that it can usefully be.
float pane_draw(const Pane *pane, Canvas *canvas, Rect place, float scroll);

// The same, but `scroll` is how much is below the place.
float pane_draw_from_end(const Pane *pane, Canvas *canvas, Rect place, float scroll);

// What it needs, to be drawn whole and at its full size.
float pane_height(const Pane *pane, Canvas *canvas, float width);

// The scroll after so many presses or notches, downward. `most` is what pane_draw gave.
float pane_scrolled(float scroll, int steps, float most);
