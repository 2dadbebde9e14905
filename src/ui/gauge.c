#include "ui/gauge.h"

#include "ui/icon.h"
#include "ui/palette.h"

#include <cglm/struct.h>

static void fill_share(Canvas *canvas, Rect rect, float share, vec4s colour) {
    if (share <= 0)
        return;
    rect.width *= MIN(share, 1);
    vec4s top = glms_vec4_lerp(colour, paint(COLOUR_WHITE, colour.w), 0.22F);
    canvas_fade(canvas, rect, top, glms_vec4_lerp(colour, paint(COLOUR_INK, colour.w), 0.35F));
}

static void draw_trough(Canvas *canvas, Rect rect) {
    canvas_fill(canvas, rect_grown(rect, 2), paint(COLOUR_DIM_BRASS, 0.7F));
    canvas_fill(canvas, rect_grown(rect, 1), paint(COLOUR_INK, 1));
}

void gauge_bar(Canvas *canvas, Rect rect, float share, unsigned colour) {
    draw_trough(canvas, rect);
    fill_share(canvas, rect, share, paint(colour, 1));
}

void gauge_health(Canvas *canvas, Rect rect, const Vitals *vitals, int full, float lost) {
    float whole = (float)MAX(full, 1);
    draw_trough(canvas, rect);
    if (lost > 0)
        fill_share(canvas, rect, (vitals->hp + lost) / whole, paint(COLOUR_GOLD, 1));
    // The last few of a boss's thousands must not pass for none.
    float sliver = vitals->hp > 0 ? 3 / rect.width : 0;
    fill_share(canvas, rect, MAX(vitals->hp / whole, sliver), paint(COLOUR_HP, 1));
    rect.height /= 2;
    fill_share(canvas, rect, vitals->barrier / whole, paint(COLOUR_BARRIER, 1));
}

// It fills from the bottom up, inside its rim, so that one nearly full cannot pass for one that can be spent.
static void draw_diamond(Canvas *canvas, Rect place, float share, unsigned colour) {
    canvas_stamp(
        canvas,
        &(Stamp){.art = ART_GEM, .place = place, .colour = paint(share < 1 ? COLOUR_GOLD : colour, 1)});
    if (share >= 1)
        return;
    Rect hollow = rect_grown(place, -0.17F * place.width);
    canvas_stamp(canvas, &(Stamp){.art = ART_GEM, .place = hollow, .colour = paint(COLOUR_INK, 1)});
    if (share > 0)
        canvas_stamp(canvas, &(Stamp){.art = ART_GEM,
                                      .source = {0, 1 - share, 1, share},
                                      .place = {hollow.x, hollow.y + (1 - share) * hollow.height,
                                                hollow.width, share * hollow.height},
                                      .colour = paint(COLOUR_METER, 1)});
}

void gauge_diamonds(Canvas *canvas, Rect rect, int meter) {
    bool is_full = meter >= METER_FULL;
    if (is_full)
        canvas_stamp(canvas, &(Stamp){.art = ART_BLOT,
                                      .place = rect_grown(rect, 0.6F * rect.height),
                                      .colour = paint(COLOUR_SOUL, 0.6F)});
    float pitch = (rect.width - rect.height) / (METER_DIAMONDS - 1);
    for (int i = 0; i < METER_DIAMONDS; i++)
        draw_diamond(canvas, (Rect){rect.x + i * pitch, rect.y, rect.height, rect.height},
                     glm_clamp_zo((float)(meter - i * DIAMOND) / DIAMOND),
                     is_full ? COLOUR_SOUL : COLOUR_DIAMOND);
}

static Rect condition_place(Rect row, const Vitals *vitals, int index) {
    float pitch = MIN(row.height + 2, (row.width - row.height) / MAX(vitals->condition_count - 1, 1));
    return (Rect){row.x + index * pitch, row.y, row.height, row.height};
}

// It points up for a help, and down for a harm.
static void draw_bent(Canvas *canvas, Rect place, bool is_harmful) {
    vec2s at = {{rect_centre(place).x, is_harmful ? place.y + place.height + 1 : place.y - 1}};
    Direction way = is_harmful ? DIRECTION_SOUTH : DIRECTION_NORTH;
    canvas_arrowhead(canvas, at, way, 18, paint(COLOUR_INK, 1));
    canvas_arrowhead(canvas, at, way, 12, paint(is_harmful ? COLOUR_HARM : COLOUR_BOON, 1));
}

void gauge_conditions(Canvas *canvas, Rect row, const Vitals *vitals) {
    for (int i = 0; i < vitals->condition_count; i++) {
        const Status *status = vitals->conditions[i].status;
        Rect place = condition_place(row, vitals, i);
        canvas_fill(canvas, place, paint(status->harmful ? COLOUR_HP : COLOUR_METER, 1));
        canvas_fill(canvas, rect_grown(place, -1), paint(COLOUR_INK, 0.85F));
        icon_draw(canvas, status->icon, rect_centre(place), place.height);
        draw_bent(canvas, place, status->harmful);
    }
}

const Condition *gauge_condition_at(Rect row, const Vitals *vitals, vec2s point) {
    for (int i = vitals->condition_count - 1; i >= 0; i--)
        if (rect_contains(condition_place(row, vitals, i), point))
            return &vitals->conditions[i];
    return NULL;
}
