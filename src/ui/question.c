#include "ui/question.h"

#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"

enum { MOST_LINES = 4 };

Question question_ask(const char *text) {
    Question question = {.is_open = true};
    const char *end = NULL;
    g_strlcpy(question.text, text, sizeof question.text);
    g_utf8_validate(question.text, -1, &end);
    question.text[end - question.text] = '\0';
    return question;
}

static Rect frame_of(Screen screen) {
    return rect_around(screen.width / 2, screen.height / 2 - 40, 620, 210);
}

Rect question_button(Screen screen, bool is_yes) {
    Rect frame = frame_of(screen);
    return rect_around(screen.width / 2 + (is_yes ? -110.0F : 110.0F), frame.y + frame.height - 36, 200, 36);
}

bool question_point(Question *question, Screen screen, vec2s pointer) {
    bool is_on_other = rect_contains(question_button(screen, !question->is_on_yes), pointer);
    question->is_on_yes ^= is_on_other;
    return is_on_other;
}

bool question_act(Question *question, Action action, Screen screen, vec2s pointer) {
    if (action >= ACTION_UP && action <= ACTION_RIGHT)
        question->is_on_yes = !question->is_on_yes;
    if (action == ACTION_CLICK)
        question_point(question, screen, pointer);
    bool is_answered =
        action == ACTION_CONFIRM ||
        (action == ACTION_CLICK && rect_contains(question_button(screen, question->is_on_yes), pointer));
    question->is_open = !is_answered && action != ACTION_CANCEL;
    return is_answered && question->is_on_yes;
}

static void draw_button(Canvas *canvas, const Question *question, bool is_yes) {
    Rect place = question_button(canvas_screen(canvas), is_yes);
    bool has_focus = question->is_on_yes == is_yes;
    ornament_band(canvas, place, 0.4F, has_focus ? paint(COLOUR_RED, 1) : paint(COLOUR_KEY_CAP, 1));
    label_draw(canvas, is_yes ? "Yes" : "No", rect_centre(place).x, rect_centre(place).y + 7,
               &(LabelStyle){.size = 24,
                             .colour = paint(has_focus ? COLOUR_GOLD : COLOUR_TEXT, 1),
                             .align = ALIGN_CENTRE});
}

void question_draw(const Question *question, Canvas *canvas) {
    const float pitch = 27;
    Screen screen = canvas_screen(canvas);
    Rect frame = frame_of(screen);
    canvas_fill(canvas, (Rect){0, 0, screen.width, screen.height}, paint(COLOUR_INK, 0.6F));
    ornament_panel(canvas, frame);
    LabelStyle style = {
        .size = 23, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_CENTRE, .max_width = frame.width - 70};
    g_auto(GStrv) lines = label_wrap(canvas, question->text, &style, MOST_LINES);
    float y = frame.y + 96 - pitch * (float)g_strv_length(lines) / 2;
    for (int i = 0; lines[i]; i++)
        label_draw(canvas, lines[i], screen.width / 2, y + (float)i * pitch, &style);
    ornament_rule(canvas, screen.width / 2, frame.y + frame.height - 68, frame.width - 80);
    draw_button(canvas, question, true);
    draw_button(canvas, question, false);
}
