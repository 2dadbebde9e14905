#include "ui/save_card.h"

#include "base/text.h"
#include "ui/icon.h"
#include "ui/label.h"
#include "ui/list.h"
#include "ui/palette.h"

static const float FACE_SIZE = 56;
static const float FACE_PITCH = 60;
static const float DATE_WIDTH = 220;
static const float INSET = 18;

char *save_date_text(gint64 saved_at) {
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(saved_at / G_USEC_PER_SEC);
    return time ? g_date_time_format(time, "%-d %B %Y, %H:%M") : g_strdup("An unknown day");
}

static char *played_text(double seconds) {
    int minutes = (int)(seconds / 60);
    return minutes < 60 ? g_strdup_printf("%d min played", minutes)
                        : g_strdup_printf("%d h %02d min played", minutes / 60, minutes % 60);
}

static void draw_face(Canvas *canvas, const SavedCharacter *member, const Rules *rules, Rect square) {
    const Class *class = rules_find(rules, DEFINES_CLASS, member->class);
    class = class ? class : rules_get(rules, DEFINES_CLASS, 0);
    const Portrait *portrait =
        member->portrait ? rules_find(rules, DEFINES_PORTRAIT, member->portrait) : NULL;
    emblem_draw(canvas, (Emblem){.class = class, .portrait = portrait ? portrait : class->portrait}, square,
                !character_stands(&member->character));
    g_autofree char *level = g_strdup_printf("%d", member->character.level);
    Rect badge = {square.x + square.width - 22, square.y + square.height - 17, 24, 20};
    canvas_fill(canvas, badge, paint(COLOUR_DIM_BRASS, 1));
    canvas_fill(canvas, rect_grown(badge, -1), paint(COLOUR_INK, 1));
    label_draw(canvas, level, rect_centre(badge).x, badge.y + 16,
               &(LabelStyle){.size = 18, .colour = paint(COLOUR_GOLD, 1), .align = ALIGN_CENTRE});
}

static void draw_remark(Canvas *canvas, const char *text, float x, float y, Align align, float width) {
    label_draw(canvas, text, x, y,
               &(LabelStyle){.size = 19,
                             .colour = paint(COLOUR_TEXT, 0.85F),
                             .typeface = TYPEFACE_ITALIC,
                             .align = align,
                             .max_width = width});
}

static void draw_party(Canvas *canvas, const Snapshot *snapshot, const Rules *rules, float left,
                       float middle) {
    for (guint i = 0; i < snapshot->members->len; i++)
        draw_face(canvas, &g_array_index(snapshot->members, SavedCharacter, i), rules,
                  (Rect){left + (float)i * FACE_PITCH, middle - FACE_SIZE / 2, FACE_SIZE, FACE_SIZE});
    if (snapshot->members->len == 0)
        draw_remark(canvas, "The party is yet to be founded.", left, middle + 6, ALIGN_LEFT, 0);
}

static void draw_fault(Canvas *canvas, const SaveEntry *entry, float left, float middle) {
    icon_draw(canvas, entry->file.state == SAVE_NEWER ? "scroll" : "skull", (vec2s){{left + 24, middle}}, 44);
    draw_remark(canvas, entry->backup ? "Its backup can be loaded." : "It cannot be loaded.", left + 60,
                middle + 6, ALIGN_LEFT, 0);
}

static char *heading_of(const SaveEntry *entry) {
    if (entry->file.snapshot)
        return text_printable(entry->file.snapshot->map);
    return g_strdup(entry->file.state == SAVE_NEWER ? "From a newer version" : "Damaged");
}

void save_card_draw(Canvas *canvas, const SaveEntry *entry, const Rules *rules, Rect place, bool has_focus) {
    const Snapshot *snapshot = entry->file.snapshot;
    float middle = rect_centre(place).y;
    float left = place.x + INSET;
    float right = place.x + place.width - INSET;
    float faces = right - DATE_WIDTH - PARTY_SIZE * FACE_PITCH;
    g_autofree char *heading = heading_of(entry);
    unsigned colour = has_focus ? COLOUR_GOLD : snapshot ? COLOUR_TEXT : COLOUR_MAP_ONE_WAY;
    LabelStyle style = {.size = 27, .colour = paint(colour, 1), .max_width = faces - left - 12};
    style = label_shrunk(canvas, heading, style, 19);
    label_draw(canvas, heading, left, middle - 2, &style);
    draw_remark(canvas, entry->label, left, middle + 23, ALIGN_LEFT, style.max_width);
    g_autofree char *date = save_date_text(entry->saved_at);
    label_draw(canvas, date, right, middle - 3,
               &(LabelStyle){.size = 20, .colour = paint(COLOUR_TEXT, 1), .align = ALIGN_RIGHT});
    if (!snapshot) {
        draw_fault(canvas, entry, faces, middle);
        return;
    }
    g_autofree char *played = played_text(snapshot->seconds_played);
    draw_remark(canvas, played, right, middle + 23, ALIGN_RIGHT, DATE_WIDTH);
    draw_party(canvas, snapshot, rules, faces, middle);
}
