#include "ui/floater.h"

#include "base/curve.h"
#include "ui/icon.h"
#include "ui/label.h"
#include "ui/palette.h"

#include <math.h>
#include <string.h>

static const float LIFE = 1.25F;
static const float FADE = 0.25F;
static const float WIDEST_WORD = 170;

// More than this over one fighter would run off the screen.
static const float MOST_ROOM = 170;

static Floater of_damage(const Event *event) {
    if (event->amount == 0)
        return (Floater){.word = event->soaked > 0 ? "Absorbed" : "No harm", .colour = COLOUR_BARRIER};
    Floater floater = {.number = event->amount,
                       .sign = "−",
                       .icon = event->status ? event->status->icon : NULL,
                       .colour = event->target < FIRST_FOE ? COLOUR_HARM : COLOUR_WHITE,
                       .is_large = event->critical || event->weak};
    if (floater.is_large) {
        floater.note = !event->weak ? "Critical!" : event->critical ? "Critical, weak!" : "Weak!";
        floater.colour = event->target < FIRST_FOE ? COLOUR_HARM : COLOUR_GOLD;
    } else if (event->resisted) {
        floater.note = "resisted";
        floater.colour = COLOUR_MUTED;
    }
    if (event->weak || event->resisted)
        floater.icon = icon_of_element(event->element);
    return floater;
}

static Floater of_gain(const Event *event, const char *note, unsigned colour) {
    return (Floater){
        .number = event->amount, .sign = "+", .note = note, .colour = event->amount > 0 ? colour : 0};
}

// It has no colour if there is nothing to show.
static Floater of_event(const Event *event) {
    static const char *const words[EVENT_KIND_COUNT] = {
        [EVENT_COVER] = "Covers",  [EVENT_REFLECT] = "Reflects",      [EVENT_HASTEN] = "Acts next",
        [EVENT_STUDY] = "Studied", [EVENT_INTERRUPT] = "Interrupted", [EVENT_ESCAPE] = "Flees",
        [EVENT_REVIVE] = "Rises",
    };
    switch (event->kind) {
    case EVENT_DAMAGE:
        return of_damage(event);
    case EVENT_MISS:
        return (Floater){.word = event->resisted ? "Not put off" : "Miss", .colour = COLOUR_TEXT};
    case EVENT_HEAL:
        return of_gain(event, NULL, COLOUR_BOON);
    case EVENT_MP:
        return of_gain(event, "MP", COLOUR_MAP_GATE);
    case EVENT_BARRIER:
        return of_gain(event, "barrier", COLOUR_BARRIER);
    case EVENT_STATUS:
        return (Floater){.word = event->status->def.title,
                         .icon = event->status->icon,
                         .colour = event->status->harmful ? COLOUR_HARM : COLOUR_BOON};
    case EVENT_LOOT:
        return event->item
                   ? (Floater){.word = event->item->def.title,
                               .icon = event->item->icon,
                               .colour = COLOUR_GOLD}
                   : (Floater){.number = event->gold, .sign = "+", .note = "gold", .colour = COLOUR_GOLD};
    case EVENT_RESIST:
        return (Floater){.word = "Resists", .icon = event->status->icon, .colour = COLOUR_MUTED};
    default:
        return (Floater){.word = words[event->kind], .colour = words[event->kind] ? COLOUR_TEXT : 0};
    }
}

static float type_size(const Floater *floater) {
    return floater->word ? 25 : floater->is_large ? 62 : 48;
}

void floaters_add(Floaters *floaters, const Event *event) {
    Floater floater = of_event(event);
    if (!floater.colour)
        return;
    floater.over = event->target;
    if (floaters->count == MAX_FLOATERS)
        memmove(floaters->items, floaters->items + 1, --floaters->count * sizeof floater);
    for (Floater *older = floaters->items; older < floaters->items + floaters->count; older++) {
        older->room += older->over == floater.over ? 0.8F * type_size(&floater) + 6 : 0;
        if (older->room > MOST_ROOM)
            older->age = MAX(older->age, LIFE - FADE / 2);
    }
    floaters->items[floaters->count++] = floater;
}

void floaters_advance(Floaters *floaters, float seconds) {
    int kept = 0;
    for (int i = 0; i < floaters->count; i++) {
        Floater floater = floaters->items[i];
        floater.age += seconds;
        floater.lift += (floater.room - floater.lift) * (1 - expf(-30 * seconds));
        if (floater.age < LIFE)
            floaters->items[kept++] = floater;
    }
    floaters->count = kept;
}

static void draw_floater(const Floater *floater, Canvas *canvas, vec2s anchor) {
    float opacity = (float)clamp01((LIFE - floater->age) / FADE);
    float leap = 26 * (1 - expf(-16 * floater->age)) + 14 * floater->age;
    g_autofree char *number = g_strdup_printf("%s%d", floater->sign ? floater->sign : "", floater->number);
    const char *text = floater->word ? floater->word : number;
    const char *note = floater->note ? floater->note : "";
    LabelStyle style = {
        .size = type_size(floater), .colour = paint(floater->colour, opacity), .max_width = WIDEST_WORD};
    style = label_shrunk(canvas, text, style, 17);
    LabelStyle small = {.size = 25, .colour = style.colour, .typeface = TYPEFACE_ITALIC};
    float icon_width = floater->icon ? 32 : 0;
    float text_width = label_width(canvas, text, &style);
    float width = icon_width + text_width + (*note ? 6 + label_width(canvas, note, &small) : 0);
    float left = CLAMP(anchor.x - width / 2, 6, canvas_screen(canvas).width - width - 6);
    float y = anchor.y - leap - floater->lift;
    canvas_stamp(canvas, &(Stamp){.art = ART_BLOT,
                                  .place = rect_around(left + width / 2, y - 0.3F * style.size,
                                                       1.5F * width + 50, 1.9F * style.size),
                                  .colour = paint(COLOUR_INK, 0.85F * opacity)});
    if (floater->icon)
        icon_draw_tinted(canvas, floater->icon, (vec2s){{left + 14, y - 0.3F * style.size}}, 28,
                         paint(COLOUR_WHITE, opacity));
    label_draw_bold(canvas, text, left + icon_width, y, &style);
    label_draw_bold(canvas, note, left + icon_width + text_width + 6, y, &small);
}

void floaters_draw(const Floaters *floaters, Canvas *canvas, const vec2s *anchors) {
    for (int i = 0; i < floaters->count; i++)
        draw_floater(&floaters->items[i], canvas, anchors[floaters->items[i].over]);
}
