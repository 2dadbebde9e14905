// The form in which a note is typed, spelt out on the screen, or picked from some that are ready-made.
#pragma once

#include "game/notebook.h"
#include "ui/letter_board.h"

typedef struct {
    bool is_open;
    bool is_deaf; // to the character of the key that opened it, until some key is next pressed or let go
    char text[NOTE_SIZE];
    int focus, phrase;
    LetterBoard board;
} NoteEditor;

NoteEditor note_editor_open(const char *text);

// Ignores what cannot be shown, and whatever would make the note too long.
void note_editor_type(NoteEditor *editor, gunichar character);

// True if that closed the editor with a text to keep, which may be empty.
bool note_editor_act(NoteEditor *editor, Action action, Screen screen, vec2s pointer);

// True if the focus has moved.
bool note_editor_point(NoteEditor *editor, Screen screen, vec2s pointer);

void note_editor_draw(const NoteEditor *editor, Canvas *canvas, const KeyNames *keys);

// It borrows the editor's text.
Form note_editor_form(const NoteEditor *editor);
