#include "ui/form.h"

#include "base/cell.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/party_card.h"

static const float HEADER_HEIGHT = 72;
static const float ROW_HEIGHT = 34;
static const float FOOTER_HEIGHT = 52;
static const float ROW_INSET = 10;
static const float TEXT_INSET = 34;
static const float CHOICE_WIDTH = 230;
static const float ARROW_WIDTH = 36;

// Of the HUD: the name of the place; and the cards, with two lines of a message over them.
static const float HUD_HEAD = 72;
static const float HUD_FOOT = PARTY_CARDS_RISE + 112;

void form_add(Form *form, Widget widget) {
    g_assert(form->count < FORM_MAX_WIDGETS);
    form->widgets[form->count++] = widget;
}

static int column_count(const Form *form) {
    return form->spares_hud ? 2 : 1;
}

static int column_length(const Form *form) {
    return (form->count + column_count(form) - 1) / column_count(form);
}

static Rect room_for(const Form *form, Screen screen) {
    Rect room = {0, 0, screen.width, screen.height};
    if (form->spares_hud)
        room = (Rect){0, HUD_HEAD, screen.width, screen.height - HUD_HEAD - HUD_FOOT};
    return rect_grown(room, -SCREEN_MARGIN);
}

// Rows close up where the screen is too short for them.
static float row_height(const Form *form, Screen screen) {
    float room = room_for(form, screen).height - HEADER_HEIGHT - FOOTER_HEIGHT;
    return MIN(ROW_HEIGHT, room / column_length(form));
}

static Rect frame_of(const Form *form, Screen screen) {
    vec2s centre = rect_centre(room_for(form, screen));
    return rect_around(centre.x, centre.y, form->width * column_count(form),
                       HEADER_HEIGHT + column_length(form) * row_height(form, screen) + FOOTER_HEIGHT);
}

Rect form_row(const Form *form, Screen screen, int index) {
    Rect frame = frame_of(form, screen);
    int column = index / column_length(form);
    float height = row_height(form, screen);
    return (Rect){frame.x + column * form->width + ROW_INSET,
                  frame.y + HEADER_HEIGHT + index % column_length(form) * height, form->width - 2 * ROW_INSET,
                  height};
}

static Rect choice_in(Rect row) {
    return (Rect){row.x + row.width - CHOICE_WIDTH - ROW_INSET, row.y, CHOICE_WIDTH, row.height};
}

void form_point(Form *form, Screen screen, vec2s pointer) {
    for (int i = 0; i < form->count; i++)
        if (rect_contains(form_row(form, screen, i), pointer))
            form->focus = i;
}

static int click_change(const Form *form, Screen screen, vec2s pointer) {
    Rect row = form_row(form, screen, form->focus);
    Rect previous = choice_in(row);
    previous.width = ARROW_WIDTH;
    if (form->widgets[form->focus].kind == WIDGET_CHOICE && rect_contains(previous, pointer))
        return -1;
    return rect_contains(row, pointer);
}

FormAnswer form_act(Form *form, Action action, Screen screen, vec2s pointer) {
    if (action == ACTION_UP || action == ACTION_DOWN)
        form->focus = wrap_index(form->focus + (action == ACTION_UP ? -1 : 1), form->count);
    if (action == ACTION_CLICK)
        form_point(form, screen, pointer);
    const Widget *widget = &form->widgets[form->focus];
    FormAnswer answer = {.id = widget->id};
    if (widget->is_disabled)
        return answer;
    if (action == ACTION_CLICK)
        answer.change = click_change(form, screen, pointer);
    else if (action == ACTION_CONFIRM)
        answer.change = 1;
    else if (widget->kind == WIDGET_CHOICE)
        answer.change = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    return answer;
}

static void draw_choice(Canvas *canvas, const char *value, Rect place, float baseline, LabelStyle style) {
    style.align = ALIGN_CENTRE;
    label_draw(canvas, value, place.x + place.width / 2, baseline, &style);
    style.colour = paint(COLOUR_BRASS, 1);
    style.size = 30;
    label_draw(canvas, "‹", place.x + ARROW_WIDTH / 2, baseline, &style);
    label_draw(canvas, "›", place.x + place.width - ARROW_WIDTH / 2, baseline, &style);
}

void form_draw_text(Canvas *canvas, const char *text, Rect place, float baseline, const LabelStyle *style) {
    while (label_width(canvas, text, style) > place.width)
        text = g_utf8_next_char(text);
    label_draw(canvas, text, place.x, baseline, style);
    canvas_fill(canvas,
                (Rect){place.x + label_width(canvas, text, style) + 1, place.y + 6, 2, place.height - 12},
                style->colour);
    canvas_fill(canvas, (Rect){place.x, place.y + place.height - 3, place.width, 1}, paint(COLOUR_BRASS, 1));
}

static void draw_widget(Canvas *canvas, const Widget *widget, Rect row, bool focused) {
    float middle = row.y + row.height / 2;
    float baseline = middle + 7;
    float right = row.x + row.width - TEXT_INSET + ROW_INSET;
    if (focused)
        canvas_gradient(canvas, (Rect){row.x, row.y + 2, row.width, row.height - 4},
                        paint(COLOUR_RED, widget->is_disabled ? 0.55F : 1), paint(COLOUR_RED, 0));
    if (widget->is_disabled)
        ornament_cross(canvas, row.x + TEXT_INSET / 2, middle);
    else if (focused)
        ornament_gem(canvas, row.x + TEXT_INSET / 2, middle, 6, COLOUR_GOLD);
    unsigned colour = widget->is_disabled ? COLOUR_DISABLED : focused ? COLOUR_GOLD : COLOUR_TEXT;
    LabelStyle style = {.size = 23, .colour = paint(colour, 1)};
    float left = row.x + TEXT_INSET;
    if (widget->kind == WIDGET_TEXT)
        form_draw_text(canvas, widget->label, (Rect){left, row.y, right - left, row.height}, baseline,
                       &style);
    else
        label_draw(canvas, widget->label, left, baseline, &style);
    style.align = ALIGN_RIGHT;
    if (widget->kind == WIDGET_CHOICE)
        draw_choice(canvas, widget->value, choice_in(row), baseline, style);
    else if (widget->value)
        label_draw(canvas, widget->value, right, baseline, &style);
    for (int i = WIDGET_MAX_KEYS; i-- > 0;)
        if (widget->keys[i])
            right = ornament_key_cap(canvas, widget->keys[i], right, middle) - 6;
}

void form_draw(const Form *form, Canvas *canvas) {
    Screen screen = canvas_screen(canvas);
    Rect frame = frame_of(form, screen);
    float x = frame.x + frame.width / 2;
    ornament_titled_panel(canvas, frame, form->title);
    for (int i = 0; i < form->count; i++)
        draw_widget(canvas, &form->widgets[i], form_row(form, screen, i), i == form->focus);
    const char *footer = form->footer || form->focus < 0 ? form->footer : form->widgets[form->focus].hint;
    if (footer)
        label_draw(canvas, footer, x, frame.y + frame.height - 21,
                   &(LabelStyle){.size = 19,
                                 .colour = paint(COLOUR_MUTED, 1),
                                 .typeface = TYPEFACE_ITALIC,
                                 .align = ALIGN_CENTRE,
                                 .max_width = frame.width - 40});
}
