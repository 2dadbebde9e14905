#include "battle/field.h"

#include "base/curve.h"
#include "battle/layout.h"
#include "battle/spark.h"
#include "ui/gauge.h"
#include "ui/label.h"
#include "ui/ornament.h"
#include "ui/palette.h"
#include "ui/party_card.h"
#include "ui/picture.h"

#include <cglm/struct.h>

// Up and down again as a pulse falls, peaking early.
static float swell(float pulse) {
    return sinf(GLM_PIf * pulse * pulse);
}

static float quiver(float pulse) {
    return pulse * sinf(26 * pulse);
}

// A wide picture keeps its height.
static Rect standing(float x, float feet, float width, float height) {
    return (Rect){x - width, feet - height, 2 * width, height};
}

static Rect posed(const Field *field, FighterId foe) {
    const Figure *figure = &field->playback->cast.figures[foe];
    if (field->comfort.is_calm)
        return standing(rect_centre(figure->place).x, figure->place.y + figure->place.height,
                        figure->place.width, figure->place.height);
    const float *pulses = figure->pulses;
    float breath = (float)sin(field->breath * (1.7 + 0.13 * foe));
    float lunge = swell(pulses[PULSE_LUNGE]);
    float away = pulses[PULSE_ARRIVAL] * pulses[PULSE_ARRIVAL] +
                 (figure->has_escaped ? 2 * (1 - pulses[PULSE_DEPARTURE]) : 0);
    float zoom = 1 + 0.16F * lunge - 0.2F * away;
    float width = figure->place.width * (zoom - 0.004F * breath);
    float height = figure->place.height * (zoom + 0.009F * breath - 0.03F * swell(pulses[PULSE_BLOW]));
    float x = rect_centre(figure->place).x + 13 * quiver(pulses[PULSE_BLOW]) +
              46 * swell(pulses[PULSE_DODGE]) + 7 * quiver(field->playback->shake);
    float feet = figure->place.y + figure->place.height + 44 * lunge - 36 * away;
    return standing(x, feet, width, height);
}

static float flash_of(const Field *field, const Figure *figure, Pulse pulse) {
    return figure->pulses[pulse] * comfort_flicker(field->comfort);
}

static vec4s tint_of(const Field *field, FighterId foe) {
    const Cast *cast = &field->playback->cast;
    const Figure *figure = &cast->figures[foe];
    vec4s tint = paint(cast_is_in_back(cast, foe) ? 0xb0b4c0 : COLOUR_WHITE, 1);
    if (fighters_hold(&field->marked, foe))
        tint = (vec4s){{1.22F, 1.18F, 1.08F, 1}};
    float blow = flash_of(field, figure, PULSE_BLOW);
    tint = glms_vec4_add(
        tint, (vec4s){{2.4F * blow * blow, 1.3F * blow * blow * blow + flash_of(field, figure, PULSE_GRACE),
                       blow * blow * blow, 0}});
    // It comes out of the dark as a shadow first.
    float arrived = 1 - figure->pulses[PULSE_ARRIVAL];
    tint = glms_vec4_scale(tint, (float)ease(arrived * 1.5 - 0.5));
    tint.w = (float)ease(3 * arrived);
    return glms_vec4_scale(tint,
                           field->presence * (figure->has_escaped ? figure->pulses[PULSE_DEPARTURE] : 1));
}

// It burns away from the feet up, in flakes that glow and rise.
static void draw_crumbling(Canvas *canvas, const Surface *picture, Rect place, float gone, vec4s tint) {
    enum { FLAKES = 36 };
    const vec4s ember = {{4, 1.05F, 0.3F, 0.3F}};
    for (int i = 0; i < FLAKES * FLAKES; i++) {
        Rect source = rect_of_sheet(i, FLAKES);
        float burnt = (gone - 0.42F * (1 - source.y) - 0.2F * spark_chance((unsigned)i, 0)) / 0.38F;
        if (burnt >= 1)
            continue;
        burnt = MAX(burnt, 0);
        Rect flake = {place.x + source.x * place.width +
                          60 * burnt * burnt * (spark_chance((unsigned)i, 1) - 0.5F),
                      place.y + source.y * place.height - 70 * burnt * burnt, source.width * place.width,
                      source.height * place.height};
        canvas_stamp(canvas,
                     &(Stamp){.picture = picture,
                              .place = rect_grown(flake, -0.45F * burnt * MIN(flake.width, flake.height)),
                              .source = source,
                              .rotation = 140 * burnt,
                              .colour = glms_vec4_lerp(tint, ember, MIN(4 * burnt, 1))});
    }
}

static void draw_monster(const Field *field, Canvas *canvas, FighterId foe) {
    const Figure *figure = &field->playback->cast.figures[foe];
    const Surface *picture = figure->monster->picture;
    Rect place = picture_place(canvas, picture, posed(field, foe));
    vec4s tint = tint_of(field, foe);
    float left = figure->has_left && !figure->has_escaped ? figure->pulses[PULSE_DEPARTURE] : 1;
    Rect shadow = rect_around(rect_centre(place).x, place.y + 0.97F * place.height, 0.95F * place.width,
                              0.2F * place.height);
    canvas_stamp(canvas,
                 &(Stamp){.art = ART_BLOT, .place = shadow, .colour = paint(0, 0.95F * tint.w * left)});
    if (figure->winding)
        canvas_stamp(
            canvas,
            &(Stamp){.art = ART_BLOT, .place = place, .colour = spark_light(0xe03c14, 0.75F * tint.w)});
    if (left < 1 && canvas_picture_shape(canvas, picture) > 0)
        draw_crumbling(canvas, picture, place, 1 - left, tint);
    else
        picture_draw(canvas, picture, place, glms_vec4_scale(tint, left));
}

// The back row first, and last of all any that lunge.
static int depth_of(const Field *field, FighterId foe) {
    const Cast *cast = &field->playback->cast;
    bool lunges = cast->figures[foe].pulses[PULSE_LUNGE] > 0 && !field->comfort.is_calm;
    return cast_is_in_back(cast, foe) ? 0 : 1 + lunges;
}

void field_draw_monsters(const Field *field, Canvas *canvas) {
    const Cast *cast = &field->playback->cast;
    for (int depth = 0; depth <= 2; depth++)
        for (FighterId foe = FIRST_FOE; foe < FIGHTER_COUNT; foe++)
            if (cast_shows(cast, foe) && depth_of(field, foe) == depth)
                draw_monster(field, canvas, foe);
}

static void draw_warning(Canvas *canvas, const Ability *ability, vec2s centre, float widest) {
    g_autofree char *text = g_strdup_printf("Next: %s!", ability->def.title);
    LabelStyle style = label_shrunk(
        canvas, text,
        (LabelStyle){
            .size = 21, .colour = paint(COLOUR_WHITE, 1), .align = ALIGN_CENTRE, .max_width = widest},
        14);
    Rect band = rect_around(centre.x, centre.y, label_width(canvas, text, &style) + 70, 27);
    ornament_band(canvas, band, 0.2F, paint(0xb82818, 0.95F));
    label_draw(canvas, text, centre.x, centre.y + 6, &style);
}

static void draw_plate(const Field *field, Canvas *canvas, FighterId foe) {
    const Cast *cast = &field->playback->cast;
    const Figure *figure = &cast->figures[foe];
    Rect plate = battle_layout_plate(cast, foe);
    float x = rect_centre(plate).x;
    const char *name = cast_name(cast, foe);
    unsigned colour = fighters_hold(&field->marked, foe) ? COLOUR_GOLD : COLOUR_TEXT;
    LabelStyle style = label_shrunk(
        canvas, name,
        (LabelStyle){.size = 20, .colour = paint(colour, 1), .align = ALIGN_CENTRE, .max_width = plate.width},
        14);
    ornament_shadow(canvas, rect_around(x, plate.y + 16, 1.3F * label_width(canvas, name, &style) + 50, 54));
    label_draw(canvas, name, x, plate.y + 18, &style);
    gauge_health(canvas, battle_layout_health(cast, foe), &figure->vitals,
                 cast_traits(cast, foe).of[TRAIT_HP], figure->hp - (float)figure->vitals.hp);
    gauge_conditions(canvas, battle_layout_conditions(cast, foe), &figure->vitals);
    if (figure->winding)
        draw_warning(canvas, figure->winding, (vec2s){{x, plate.y + (cast_is_in_back(cast, foe) ? 74 : -40)}},
                     plate.width);
}

void field_draw_plates(const Field *field, Canvas *canvas) {
    const Cast *cast = &field->playback->cast;
    for (FighterId foe = FIRST_FOE; foe < FIGHTER_COUNT; foe++) {
        const float *pulses = cast->figures[foe].pulses;
        if (cast_shows(cast, foe) && pulses[PULSE_ARRIVAL] < 0.5F &&
            (!cast->figures[foe].has_left || pulses[PULSE_DEPARTURE] > 0.5F))
            draw_plate(field, canvas, foe);
    }
}

static void draw_card(const Field *field, Canvas *canvas, int member) {
    const Playback *playback = field->playback;
    const Figure *figure = &playback->cast.figures[member];
    Vitals vitals = figure->vitals;
    vitals.meter = (int)figure->meter;
    PartyCard card = {
        .character = &playback->cast.members[member],
        .vitals = &vitals,
        .is_active = playback->up == member && !playback->outcome.ending,
        .is_targeted = fighters_hold(&field->marked, member),
        .lost_hp = figure->hp - (float)vitals.hp,
        .flash = glms_vec4_add(paint(COLOUR_HP, 0.6F * flash_of(field, figure, PULSE_BLOW)),
                               spark_light(COLOUR_BOON, 0.3F * flash_of(field, figure, PULSE_GRACE)))};
    Rect place = figure->place;
    float sway = comfort_sway(field->comfort);
    place.x += sway * (7 * quiver(figure->pulses[PULSE_BLOW]) + 14 * swell(figure->pulses[PULSE_DODGE]));
    place.y -= 10.0F * card.is_active + sway * 20 * swell(figure->pulses[PULSE_LUNGE]);
    party_card_draw(canvas, &card, place);
    if (figure->winding)
        draw_warning(canvas, figure->winding, (vec2s){{rect_centre(place).x, place.y + 90}},
                     place.width - 70);
}

void field_draw_cards(const Field *field, Canvas *canvas) {
    for (int member = 0; member < field->playback->cast.member_count; member++)
        draw_card(field, canvas, member);
}

void field_draw_happenings(const Field *field, Canvas *canvas) {
    const Playback *playback = field->playback;
    Rect bodies[FIGHTER_COUNT];
    vec2s anchors[FIGHTER_COUNT];
    for (FighterId id = 0; id < FIGHTER_COUNT; id++) {
        bodies[id] = battle_layout_body(&playback->cast, id);
        anchors[id] = rect_centre(bodies[id]);
        anchors[id].y += fighter_is_foe(id) ? 30 : -22;
    }
    sights_draw(&playback->sights, canvas, bodies);
    floaters_draw(&playback->floaters, canvas, anchors);
}
