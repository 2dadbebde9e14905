#include "ui/note_editor.h"

#include "base/cell.h"
#include "base/text.h"
#include "ui/palette.h"

enum { ITEM_TEXT, ITEM_SPELL, ITEM_PHRASE, ITEM_KEEP, ITEM_CANCEL };

static const char *const phrases[] = {"",           "Come back here", "Needs a key", "Search the walls",
                                      "A shortcut", "Keep away",      "The way home"};

NoteEditor note_editor_open(const char *text) {
    NoteEditor editor = {.is_open = true, .is_deaf = true};
    g_strlcpy(editor.text, text, sizeof editor.text);
    return editor;
}

void note_editor_type(NoteEditor *editor, gunichar character) {
    if (editor->is_deaf || !g_unichar_isprint(character) ||
        g_utf8_strlen(editor->text, -1) >= NOTE_MAX_CHARACTERS)
        return;
    text_append(editor->text, character);
    editor->focus = ITEM_TEXT;
}

Form note_editor_form(const NoteEditor *editor) {
    bool is_full = g_utf8_strlen(editor->text, -1) >= NOTE_MAX_CHARACTERS;
    Form form = {.title = "Note", .width = 620, .focus = editor->focus};
    form_add(&form, (Widget){WIDGET_TEXT, ITEM_TEXT, editor->text,
                             .hint = is_full ? "There is no room for more." : "Type, then confirm."});
    form_add(&form,
             (Widget){.id = ITEM_SPELL, .label = "Spell it out", .hint = "Pick its letters on the screen."});
    form_add(&form, (Widget){WIDGET_CHOICE, ITEM_PHRASE, "Ready-made",
                             editor->phrase ? phrases[editor->phrase] : "None",
                             .hint = "Puts these words in place of the note."});
    form_add(&form, (Widget){.id = ITEM_KEEP, .label = "Keep", .hint = "An empty note is rubbed out."});
    form_add(&form, (Widget){.id = ITEM_CANCEL, .label = "Cancel", .hint = "Leave the note as it was."});
    return form;
}

static void spell(NoteEditor *editor, Action action, Screen screen, vec2s pointer) {
    gunichar stroke = letter_board_act(&editor->board, action, screen, pointer);
    if (stroke == STROKE_ERASE)
        text_erase_last(editor->text);
    else if (stroke)
        note_editor_type(editor, stroke);
    editor->focus = ITEM_KEEP;
}

bool note_editor_act(NoteEditor *editor, Action action, Screen screen, vec2s pointer) {
    if (editor->board.is_open) {
        spell(editor, action, screen, pointer);
        return false;
    }
    Form form = note_editor_form(editor);
    FormAnswer answer = form_act(&form, action, screen, pointer);
    editor->focus = form.focus;
    if (action == ACTION_ERASE)
        text_erase_last(editor->text);
    if (answer.change && (answer.id == ITEM_SPELL || (answer.id == ITEM_TEXT && action == ACTION_CLICK)))
        editor->board = letter_board_open(!editor->text[0]);
    if (answer.change && answer.id == ITEM_PHRASE) {
        editor->phrase = wrap_index(editor->phrase + answer.change, G_N_ELEMENTS(phrases));
        g_strlcpy(editor->text, phrases[editor->phrase], sizeof editor->text);
    }
    bool is_kept =
        answer.change && (answer.id == ITEM_KEEP || (answer.id == ITEM_TEXT && action != ACTION_CLICK));
    if (is_kept || action == ACTION_CANCEL || (answer.change && answer.id == ITEM_CANCEL)) {
        editor->is_open = false;
        g_strstrip(editor->text);
    }
    return is_kept;
}

bool note_editor_point(NoteEditor *editor, Screen screen, vec2s pointer) {
    if (editor->board.is_open)
        return letter_board_point(&editor->board, screen, pointer);
    Form form = note_editor_form(editor);
    form_point(&form, screen, pointer);
    bool has_moved = form.focus != editor->focus;
    editor->focus = form.focus;
    return has_moved;
}

void note_editor_draw(const NoteEditor *editor, Canvas *canvas, const KeyNames *keys) {
    Screen screen = canvas_screen(canvas);
    Form form = note_editor_form(editor);
    if (editor->board.is_open) {
        letter_board_draw(&editor->board, canvas, (BoardField){form.title, editor->text, NOTE_MAX_CHARACTERS},
                          keys);
        return;
    }
    canvas_fill(canvas, (Rect){0, 0, screen.width, screen.height}, paint(COLOUR_INK, 0.5F));
    form_draw(&form, canvas);
}
