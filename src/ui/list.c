#include "ui/list.h"

#include "base/cell.h"
#include "ui/icon.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/picture.h"

static const float SCROLL_BAR_WIDTH = 12;
static const float STEPPER_WIDTH = 130;
static const float ARROW_WIDTH = 40;
enum { SCROLL_ROWS = 3 };

bool emblem_draw(Canvas *canvas, Emblem emblem, Rect square, bool is_dimmed) {
    vec4s tint = paint(is_dimmed ? 0x787078 : COLOUR_WHITE, 1);
    if (emblem.icon) {
        icon_draw_tinted(canvas, emblem.icon, rect_centre(square), square.width, tint);
    } else if (emblem.class || emblem.monster) {
        canvas_fill(canvas, square, paint(COLOUR_DIM_BRASS, 1));
        square = rect_grown(square, -1);
        canvas_fill(canvas, square, paint(COLOUR_INK, 1));
        if (emblem.monster)
            picture_draw_monster_face(canvas, emblem.monster, square, tint);
        else
            picture_draw_portrait(canvas, emblem.portrait, emblem.class, square, tint);
    }
    return emblem.icon || emblem.class || emblem.monster;
}

static float row_height(const ListShape *shape) {
    return shape->row_height > 0 ? shape->row_height : LIST_ROW_HEIGHT;
}

static int rows_in_sight(const ListShape *shape) {
    return MAX((int)(shape->place.height / row_height(shape)), 1);
}

static bool is_heading(const ListShape *shape, int index) {
    return shape->is_heading && shape->is_heading(shape->rows, index);
}

// The first row from there that is no heading.
static int row_from(const ListShape *shape, int index, int step) {
    for (int tried = 0; tried < shape->count && is_heading(shape, wrap_index(index, shape->count)); tried++)
        index += step;
    return shape->count ? wrap_index(index, shape->count) : 0;
}

static int last_top(const ListShape *shape) {
    return MAX(shape->count - rows_in_sight(shape), 0);
}

void list_settle(List *list, const ListShape *shape) {
    int last = row_from(shape, -1, -1);
    list->focus = row_from(shape, CLAMP(list->focus, 0, last), 1);
    int first_needed = list->focus - (list->focus > 0 && is_heading(shape, list->focus - 1));
    list->top = MAX(MIN(list->top, first_needed), list->focus + 1 - rows_in_sight(shape));
    list->top = CLAMP(list->top, 0, last_top(shape));
}

int list_end(const List *list, const ListShape *shape) {
    return MIN(list->top + rows_in_sight(shape), shape->count);
}

Rect list_row_place(const List *list, const ListShape *shape, int index) {
    Rect place = shape->place;
    float height =
        MAX(MIN(place.height / (float)MAX(shape->count, 1), shape->tallest_row), row_height(shape));
    return (Rect){place.x, place.y + (float)(index - list->top) * height,
                  place.width - (last_top(shape) > 0 ? SCROLL_BAR_WIDTH : 0), height};
}

static int row_at(const List *list, const ListShape *shape, vec2s pointer) {
    for (int i = list->top; i < list_end(list, shape); i++)
        if (rect_contains(list_row_place(list, shape, i), pointer) && !is_heading(shape, i))
            return i;
    return -1;
}

bool list_point(List *list, const ListShape *shape, vec2s pointer) {
    int row = row_at(list, shape, pointer);
    bool has_moved = row >= 0 && row != list->focus;
    if (has_moved)
        list->focus = row;
    return has_moved;
}

static void scroll_to(List *list, const ListShape *shape, int top) {
    top = CLAMP(top, 0, last_top(shape));
    list->focus += top - list->top;
    list->top = top;
}

static bool click(List *list, const ListShape *shape, vec2s pointer) {
    Rect place = shape->place;
    if (rect_contains(place, pointer) && pointer.x >= place.x + list_row_place(list, shape, 0).width)
        scroll_to(list, shape,
                  (int)((pointer.y - place.y) / place.height * (float)shape->count) -
                      rows_in_sight(shape) / 2);
    list_point(list, shape, pointer);
    return row_at(list, shape, pointer) >= 0;
}

bool list_act(List *list, const ListShape *shape, Action action, vec2s pointer) {
    bool is_chosen = action == ACTION_CONFIRM && shape->count > 0 && !is_heading(shape, list->focus);
    int step = action == ACTION_UP || action == ACTION_SCROLL_UP ? -1 : 1;
    if (action == ACTION_UP || action == ACTION_DOWN)
        list->focus = row_from(shape, list->focus + step, step);
    else if (action == ACTION_SCROLL_UP || action == ACTION_SCROLL_DOWN)
        scroll_to(list, shape, list->top + step * SCROLL_ROWS);
    else if (action == ACTION_CLICK)
        is_chosen = click(list, shape, pointer);
    list_settle(list, shape);
    return is_chosen;
}

int list_step_at(Rect row, vec2s pointer) {
    float inside = pointer.x - (row.x + row.width - STEPPER_WIDTH);
    if (!rect_contains(row, pointer) || inside < 0)
        return 0;
    return (inside > STEPPER_WIDTH - ARROW_WIDTH) - (inside < ARROW_WIDTH);
}

int list_step_of(Action action, Rect row, vec2s pointer) {
    if (action == ACTION_CLICK && rect_contains(row, pointer))
        return list_step_at(row, pointer) < 0 ? -1 : 1;
    return (action == ACTION_RIGHT) - (action == ACTION_LEFT);
}

static void draw_heading(Canvas *canvas, const char *label, Rect place) {
    LabelStyle style = {.size = 19,
                        .colour = paint(COLOUR_BRASS, 1),
                        .typeface = TYPEFACE_ITALIC,
                        .max_width = place.width - 20};
    label_draw(canvas, label, place.x + 8, place.y + place.height - 9, &style);
    float taken = label_width(canvas, label, &style) + 18;
    canvas_gradient(canvas, (Rect){place.x + taken, place.y + place.height - 14, place.width - taken, 1},
                    paint(COLOUR_BRASS, 0.8F), (vec4s){0});
}

// Returns where it starts.
static float draw_value(Canvas *canvas, const ListRow *row, Rect place, float baseline, unsigned colour) {
    float right = place.x + place.width;
    LabelStyle style = {.size = 20,
                        .colour = paint(row->tone ? row->tone : colour, 1),
                        .align = row->is_stepped ? ALIGN_CENTRE : ALIGN_RIGHT,
                        .max_width = place.width / 2};
    if (!row->is_stepped) {
        label_draw(canvas, row->value, right - 8, baseline, &style);
        return right - 18 - label_width(canvas, row->value, &style);
    }
    label_draw(canvas, row->value, right - STEPPER_WIDTH / 2, baseline, &style);
    style = (LabelStyle){.size = 32, .colour = paint(COLOUR_BRASS, 1), .align = ALIGN_CENTRE};
    label_draw(canvas, "‹", right - STEPPER_WIDTH + ARROW_WIDTH / 2, baseline + 1, &style);
    label_draw(canvas, "›", right - ARROW_WIDTH / 2, baseline + 1, &style);
    return right - STEPPER_WIDTH;
}

static void draw_bullet(Canvas *canvas, const ListRow *row, Rect place, bool has_focus) {
    vec2s at = rect_centre(place);
    float side = row->emblem.class || row->emblem.monster ? place.height - 4 : MIN(place.height - 4, 36);
    bool has_emblem = emblem_draw(canvas, row->emblem, rect_around(at.x, at.y, side, side), row->is_disabled);
    float corner = has_emblem ? 0.3F * side : 0;
    if (row->is_disabled)
        ornament_cross(canvas, at.x + corner, at.y + corner);
    else if (!has_emblem)
        ornament_gem(canvas, at.x, at.y, has_focus ? 6 : 3, has_focus ? COLOUR_GOLD : COLOUR_DIM_BRASS);
}

static void draw_noted_label(Canvas *canvas, const ListRow *row, Rect place, unsigned colour) {
    float middle = rect_centre(place).y;
    LabelStyle style = {.size = 21, .colour = paint(colour, 1), .max_width = place.width};
    style = label_shrunk(canvas, row->label, style, 14);
    label_draw(canvas, row->label, place.x, middle - 2, &style);
    style = (LabelStyle){
        .size = 17, .colour = paint(row->tone ? row->tone : colour, 1), .max_width = place.width};
    label_draw(canvas, row->note, place.x, middle + 16, &style);
}

void list_draw_row(Canvas *canvas, const ListRow *row, Rect place, bool has_focus) {
    if (row->is_heading) {
        draw_heading(canvas, row->label, place);
        return;
    }
    float middle = rect_centre(place).y;
    if (has_focus)
        canvas_gradient(canvas, (Rect){place.x, place.y + 1, place.width, place.height - 2},
                        paint(COLOUR_RED, row->is_disabled ? 0.55F : 1), paint(COLOUR_RED, 0.1F));
    float room = row->note ? LIST_ROW_HEIGHT : place.height;
    float left = place.x + room + (row->note ? 4.0F : 10.0F);
    draw_bullet(canvas, row, (Rect){place.x, middle - room / 2, left - place.x, room}, has_focus);
    unsigned colour = row->is_disabled ? COLOUR_DISABLED : COLOUR_TEXT;
    if (has_focus)
        colour = row->is_disabled ? COLOUR_MUTED : COLOUR_GOLD;
    colour = row->label_tone ? row->label_tone : colour;
    if (row->note) {
        draw_noted_label(canvas, row, (Rect){left, place.y, place.x + place.width - left - 2, place.height},
                         colour);
        return;
    }
    float right = row->value ? draw_value(canvas, row, place, middle + 7, colour) : place.x + place.width - 8;
    LabelStyle style =
        label_shrunk(canvas, row->label,
                     (LabelStyle){.size = 22, .colour = paint(colour, 1), .max_width = right - left}, 17);
    label_draw(canvas, row->label, left, middle + 7, &style);
    if (!row->is_typed)
        return;
    canvas_fill(canvas, (Rect){left, middle + 14, right - left, 1}, paint(COLOUR_BRASS, 1));
    canvas_fill(canvas, (Rect){left + label_width(canvas, row->label, &style) + 1, middle - 11, 2, 22},
                style.colour);
}

void scroll_bar_draw(Canvas *canvas, Rect place, float above, float shown) {
    float x = place.x + place.width - 5;
    float length = MAX(shown * place.height, 24);
    canvas_fill(canvas, (Rect){x + 1, place.y, 1, place.height}, paint(COLOUR_DIM_BRASS, 1));
    canvas_fill(canvas, (Rect){x - 1, place.y + above / (1 - shown) * (place.height - length), 5, length},
                paint(COLOUR_BRASS, 1));
}

void list_draw_scroll_bar(Canvas *canvas, const List *list, const ListShape *shape) {
    if (last_top(shape) > 0)
        scroll_bar_draw(canvas, shape->place, (float)list->top / (float)shape->count,
                        (float)rows_in_sight(shape) / (float)shape->count);
}
