// The keyboard on the screen, for a pad or a mouse. It keeps no text: it tells its owner what was struck, and
// the owner treats that as it does typing.
#pragma once

#include "ui/key_labels.h"

// What a key that is no character gives, as on a terminal.
enum { STROKE_NONE = 0, STROKE_ERASE = '\b' };

enum { BOARD_COLUMNS = 11, BOARD_ROWS = 5 };

// All zeroes is closed.
typedef struct {
    bool is_open;
    bool is_capital; // the next letter only
    int alphabet;
    int column, row; // the focus
} LetterBoard;

LetterBoard letter_board_open(bool is_capital);

// Returns a character, STROKE_ERASE or STROKE_NONE. It may close the board.
gunichar letter_board_act(LetterBoard *board, Action action, Screen screen, vec2s pointer);

// True if the focus has moved.
bool letter_board_point(LetterBoard *board, Screen screen, vec2s pointer);

bool letter_board_repeats(Action action);

// What is printed on a key. A wide one covers several columns. Lives as long as the program.
const char *letter_board_label(const LetterBoard *board, int column, int row);
Rect letter_board_place(Screen screen, int column, int row);

// What is being typed.
typedef struct {
    const char *title;
    const char *text;
    int most_characters;
} BoardField;

void letter_board_draw(const LetterBoard *board, Canvas *canvas, BoardField field, const KeyNames *keys);
