#include "ui/letter_board.h"

#include "base/cell.h"
#include "ui/form.h"
#include "ui/hints.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

static const float KEY_WIDTH = 60;
static const float KEY_HEIGHT = 50;
static const float INSET = 26;
static const float HEADER_HEIGHT = 128;
static const float FOOTER_HEIGHT = 54;

// Each fills the rows above the last.
static const struct {
    const char *name, *characters;
} alphabets[] = {
    {"Latin", "abcdefghijklmnopqrstuvwxyz-'.,!?:1234567890+"},
    {"Accents", "àáâãäåąæçćčðèéêëęěìíîïłñńòóôõöøœřśšßþùúûüýżž"},
    {"Greek", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ-'.,!;:()+"},
    {"Cyrillic", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ-'.,!?:"},
};
enum { ALPHABET_COUNT = G_N_ELEMENTS(alphabets), LAST_ROW = BOARD_ROWS - 1 };

typedef enum { KEY_CHARACTER, KEY_CAPITAL, KEY_ALPHABET, KEY_SPACE, KEY_ERASE, KEY_DONE } KeyKind;

static KeyKind kind_at(int column, int row) {
    static const KeyKind last_row[BOARD_COLUMNS] = {KEY_CAPITAL, KEY_CAPITAL, KEY_ALPHABET, KEY_ALPHABET,
                                                    KEY_SPACE,   KEY_SPACE,   KEY_SPACE,    KEY_ERASE,
                                                    KEY_ERASE,   KEY_DONE,    KEY_DONE};
    return row == LAST_ROW ? last_row[column] : KEY_CHARACTER;
}

static bool is_one_key(int column, int other, int row) {
    return column == other || (row == LAST_ROW && kind_at(column, row) == kind_at(other, row));
}

static gunichar character_at(const LetterBoard *board, int column, int row) {
    gunichar character = g_utf8_get_char(
        g_utf8_offset_to_pointer(alphabets[board->alphabet].characters, (glong)row * BOARD_COLUMNS + column));
    return board->is_capital ? g_unichar_toupper(character) : character;
}

const char *letter_board_label(const LetterBoard *board, int column, int row) {
    static const char *const labels[] = {
        [KEY_CAPITAL] = "Capital", [KEY_SPACE] = "Space", [KEY_ERASE] = "Erase", [KEY_DONE] = "Done"};
    KeyKind kind = kind_at(column, row);
    if (kind == KEY_ALPHABET)
        return alphabets[wrap_index(board->alphabet + 1, ALPHABET_COUNT)].name;
    if (kind != KEY_CHARACTER)
        return labels[kind];
    char letter[8] = "";
    g_unichar_to_utf8(character_at(board, column, row), letter);
    return g_intern_string(letter);
}

static Rect frame_of(Screen screen) {
    return rect_around(screen.width / 2, screen.height / 2, BOARD_COLUMNS * KEY_WIDTH + 2 * INSET,
                       HEADER_HEIGHT + BOARD_ROWS * KEY_HEIGHT + FOOTER_HEIGHT);
}

Rect letter_board_place(Screen screen, int column, int row) {
    Rect frame = frame_of(screen);
    Rect place = {frame.x + INSET, frame.y + HEADER_HEIGHT + (float)row * KEY_HEIGHT, 0, KEY_HEIGHT};
    for (int other = 0; other < BOARD_COLUMNS; other++) {
        if (is_one_key(column, other, row))
            place.width += KEY_WIDTH;
        else if (other < column)
            place.x += KEY_WIDTH;
    }
    return place;
}

LetterBoard letter_board_open(bool is_capital) {
    return (LetterBoard){.is_open = true, .is_capital = is_capital};
}

static bool has_focus_under(const LetterBoard *board, Screen screen, vec2s pointer) {
    return rect_contains(letter_board_place(screen, board->column, board->row), pointer);
}

bool letter_board_point(LetterBoard *board, Screen screen, vec2s pointer) {
    if (has_focus_under(board, screen, pointer))
        return false;
    for (int i = 0; i < BOARD_COLUMNS * BOARD_ROWS; i++) {
        if (rect_contains(letter_board_place(screen, i % BOARD_COLUMNS, i / BOARD_COLUMNS), pointer)) {
            board->column = i % BOARD_COLUMNS;
            board->row = i / BOARD_COLUMNS;
            return true;
        }
    }
    return false;
}

static void move_focus(LetterBoard *board, Action action) {
    int from = board->column, step = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    while (step && is_one_key(from, board->column, board->row))
        board->column = wrap_index(board->column + step, BOARD_COLUMNS);
    board->row = wrap_index(board->row + (action == ACTION_DOWN) - (action == ACTION_UP), BOARD_ROWS);
}

static gunichar strike(LetterBoard *board, KeyKind kind) {
    gunichar character = kind == KEY_CHARACTER ? character_at(board, board->column, board->row) : STROKE_NONE;
    if (kind == KEY_CHARACTER || kind == KEY_CAPITAL)
        board->is_capital = kind == KEY_CAPITAL && !board->is_capital;
    board->alphabet = wrap_index(board->alphabet + (kind == KEY_ALPHABET), ALPHABET_COUNT);
    board->is_open = kind != KEY_DONE;
    return kind == KEY_SPACE ? ' ' : kind == KEY_ERASE ? STROKE_ERASE : character;
}

// These spare a pad the trip to the last row. They borrow the buttons of the map's actions.
static const struct {
    Action action;
    KeyKind kind;
    const char *label;
} shortcuts[] = {{ACTION_CANCEL, KEY_DONE, "Done"},
                 {ACTION_MAP, KEY_ERASE, "Erase"},
                 {ACTION_ICON, KEY_SPACE, "Space"},
                 {ACTION_NEXT_TAB, KEY_ALPHABET, "Alphabet"},
                 {ACTION_PREVIOUS_TAB, KEY_CAPITAL, "Capital"}};

gunichar letter_board_act(LetterBoard *board, Action action, Screen screen, vec2s pointer) {
    move_focus(board, action);
    if (action == ACTION_CLICK)
        letter_board_point(board, screen, pointer);
    if (action == ACTION_CONFIRM || (action == ACTION_CLICK && has_focus_under(board, screen, pointer)))
        return strike(board, kind_at(board->column, board->row));
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        if (action == shortcuts[i].action)
            return strike(board, shortcuts[i].kind);
    return action == ACTION_ERASE ? STROKE_ERASE : STROKE_NONE;
}

bool letter_board_repeats(Action action) {
    return (action >= ACTION_UP && action <= ACTION_RIGHT) || action == ACTION_ERASE || action == ACTION_MAP;
}

static void draw_key(const LetterBoard *board, Canvas *canvas, int column, int row) {
    KeyKind kind = kind_at(column, row);
    Rect place = rect_grown(letter_board_place(canvas_screen(canvas), column, row), -2.5F);
    bool has_focus = row == board->row && is_one_key(column, board->column, row);
    vec2s middle = rect_centre(place);
    ornament_button(canvas, place, has_focus);
    label_draw(canvas, letter_board_label(board, column, row), middle.x,
               middle.y + (kind == KEY_CHARACTER ? 8.0F : 7.0F),
               &(LabelStyle){.size = kind == KEY_CHARACTER ? 29 : 22,
                             .colour = paint(has_focus ? COLOUR_GOLD : COLOUR_TEXT, 1),
                             .typeface = kind == KEY_CHARACTER ? TYPEFACE_REGULAR : TYPEFACE_ITALIC,
                             .align = ALIGN_CENTRE});
    if (kind == KEY_CAPITAL && board->is_capital)
        ornament_gem(canvas, place.x + 14, middle.y, 6, COLOUR_GOLD);
}

static void draw_field(Canvas *canvas, BoardField field, Rect frame) {
    Rect line = {frame.x + INSET + 10, frame.y + 72, frame.width - 2 * INSET - 90, 40};
    form_draw_text(canvas, field.text, line, line.y + 28,
                   &(LabelStyle){.size = 27, .colour = paint(COLOUR_GOLD, 1)});
    g_autofree char *count = g_strdup_printf("%ld/%d", g_utf8_strlen(field.text, -1), field.most_characters);
    label_draw(canvas, count, frame.x + frame.width - INSET - 10, line.y + 28,
               &(LabelStyle){.size = 20, .colour = paint(COLOUR_MUTED, 1), .align = ALIGN_RIGHT});
}

static void draw_footer(Canvas *canvas, Rect frame, const KeyNames *keys) {
    Hints hints = {.place = {frame.x, frame.y + frame.height - 46, frame.width - INSET - 4, 30}};
    for (size_t i = 0; keys->device == DEVICE_PAD && i < G_N_ELEMENTS(shortcuts); i++)
        hints_add(&hints, (Hint){.action = shortcuts[i].action, .label = shortcuts[i].label});
    hints_draw(&hints, canvas, keys);
    if (hints.count == 0)
        label_draw(canvas, "Choose each letter, and then Done.", rect_centre(frame).x, hints.place.y + 22,
                   &(LabelStyle){19, paint(COLOUR_MUTED, 1), TYPEFACE_ITALIC, ALIGN_CENTRE, 0});
}

void letter_board_draw(const LetterBoard *board, Canvas *canvas, BoardField field, const KeyNames *keys) {
    Screen screen = canvas_screen(canvas);
    Rect frame = frame_of(screen);
    canvas_fill(canvas, (Rect){0, 0, screen.width, screen.height}, paint(COLOUR_INK, 0.5F));
    canvas_fill(canvas, rect_grown(frame, -8), paint(COLOUR_INK, 1));
    ornament_titled_panel(canvas, frame, field.title);
    draw_field(canvas, field, frame);
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int column = 0; column < BOARD_COLUMNS; column++)
            if (column == 0 || !is_one_key(column - 1, column, row))
                draw_key(board, canvas, column, row);
    draw_footer(canvas, frame, keys);
}
