#include "battle/cast.h"

#include "battle/layout.h"
#include "game/fighter.h"

#include <math.h>

static const float PULSE_SECONDS[PULSE_COUNT] = {
    [PULSE_ARRIVAL] = 0.5F, [PULSE_LUNGE] = 0.42F, [PULSE_BLOW] = 0.36F,
    [PULSE_DODGE] = 0.3F,   [PULSE_GRACE] = 0.5F,  [PULSE_DEPARTURE] = 0.8F,
};

static Figure figure_of(const Monster *monster, Vitals vitals) {
    return (Figure){
        .monster = monster, .vitals = vitals, .hp = (float)vitals.hp, .meter = (float)vitals.meter};
}

Cast cast_of_party(const Game *game) {
    Cast cast = {.combat = game->combat, .member_count = game->party.member_count};
    for (int i = 0; i < cast.member_count; i++) {
        cast.members[i] = game->party.members[i];
        cast.figures[i] = figure_of(NULL, cast.members[i].vitals);
    }
    return cast;
}

void cast_align(Cast *cast, const Game *game) {
    for (FighterId id = 0; id < FIGHTER_COUNT; id++) {
        if (!fighter_exists(game, id))
            continue;
        cast->figures[id].monster = fighter_is_foe(id) ? fighter_monster(game, id) : NULL;
        cast->figures[id].vitals = *fighter_vitals(game, id);
        cast->figures[id].has_left = !fighter_stands(game, id);
        cast->figures[id].winding = game->battle.stances[id].winding.ability;
    }
    cast->is_moving = true;
}

static void befall(Cast *cast, Figure *figure, const Event *event) {
    figure->vitals = event->vitals;
    switch (event->kind) {
    case EVENT_APPEAR:
        *figure = figure_of(event->monster, event->vitals);
        figure->pulses[PULSE_ARRIVAL] = 1;
        break;
    case EVENT_DAMAGE:
        figure->pulses[PULSE_BLOW] = 1;
        break;
    case EVENT_MISS:
        figure->pulses[PULSE_DODGE] = event->resisted ? 0 : 1;
        break;
    case EVENT_COVER:
        figure->pulses[PULSE_LUNGE] = 1;
        break;
    case EVENT_HEAL:
    case EVENT_REVIVE:
        figure->pulses[PULSE_GRACE] = 1;
        figure->pulses[PULSE_DEPARTURE] = 0;
        figure->has_left = false;
        break;
    case EVENT_FALL:
    case EVENT_ESCAPE:
        figure->has_left = true;
        figure->has_escaped = event->kind == EVENT_ESCAPE;
        figure->pulses[PULSE_DEPARTURE] = 1;
        figure->winding = NULL;
        break;
    case EVENT_INTERRUPT:
        figure->winding = NULL;
        break;
    case EVENT_LEVEL:
        cast->members[event->target].level = event->amount;
        break;
    default:
        break;
    }
}

void cast_apply(Cast *cast, const Event *event) {
    cast->is_moving = true;
    if (event_has_vitals(event))
        befall(cast, &cast->figures[event->target], event);
    else if (event->kind == EVENT_WIND_UP)
        cast->figures[event->actor].winding = event->ability;
    else if (event->kind == EVENT_ACT)
        cast->figures[event->actor].pulses[PULSE_LUNGE] = 1;
    else if (event->kind == EVENT_UP)
        cast->figures[event->actor].winding = NULL;
}

// True while it has not arrived.
static bool follow(float *value, float goal, float share) {
    *value += (goal - *value) * share;
    if (fabsf(goal - *value) < 0.4F)
        *value = goal;
    return *value != goal;
}

static bool advance_figure(Figure *figure, Rect goal, float seconds) {
    bool is_moving = false;
    for (int i = 0; i < PULSE_COUNT; i++) {
        figure->pulses[i] = MAX(figure->pulses[i] - seconds / PULSE_SECONDS[i], 0);
        is_moving |= figure->pulses[i] > 0;
    }
    float share = 1 - expf(-11 * seconds);
    // What a blow took stays on the bar while its bearer reels.
    is_moving |= follow(&figure->hp, (float)figure->vitals.hp, figure->pulses[PULSE_BLOW] > 0 ? 0 : share);
    is_moving |= follow(&figure->meter, (float)figure->vitals.meter, share);
    share = figure->place.width > 0 ? share : 1;
    is_moving |= follow(&figure->place.x, goal.x, share);
    is_moving |= follow(&figure->place.y, goal.y, share);
    is_moving |= follow(&figure->place.width, goal.width, share);
    figure->place.height = figure->monster ? figure->place.width : goal.height;
    return is_moving;
}

void cast_advance(Cast *cast, float seconds, Screen screen) {
    bool is_resized = screen.width != cast->screen.width || screen.height != cast->screen.height;
    cast->screen = screen;
    Rect goals[FIGHTER_COUNT] = {0};
    battle_layout_places(cast, goals);
    cast->is_moving = false;
    for (FighterId id = 0; id < FIGHTER_COUNT; id++) {
        if (!cast_shows(cast, id))
            continue;
        if (is_resized)
            cast->figures[id].place = goals[id];
        cast->is_moving |= advance_figure(&cast->figures[id], goals[id], seconds);
        // The rest close ranks when one has faded.
        cast->is_moving |= !cast_shows(cast, id);
    }
}

bool cast_stands(const Cast *cast, FighterId fighter) {
    return cast->figures[fighter].vitals.hp > 0 && !cast->figures[fighter].has_left;
}

bool cast_shows(const Cast *cast, FighterId fighter) {
    if (!fighter_is_foe(fighter))
        return fighter >= 0 && fighter < cast->member_count;
    const Figure *figure = &cast->figures[fighter];
    return figure->monster && (!figure->has_left || figure->pulses[PULSE_DEPARTURE] > 0);
}

bool cast_is_in_back(const Cast *cast, FighterId foe) {
    bool has_front = false;
    for (FighterId id = FIRST_FOE; id < FIGHTER_COUNT; id++)
        has_front |= cast_shows(cast, id) && cast->figures[id].vitals.row == ROW_FRONT;
    return has_front && cast->figures[foe].vitals.row == ROW_BACK;
}

Traits cast_traits(const Cast *cast, FighterId fighter) {
    const Figure *figure = &cast->figures[fighter];
    if (!figure->monster) {
        Character member = cast->members[fighter];
        member.vitals = figure->vitals;
        return character_traits(&member);
    }
    Traits traits = figure->monster->traits[cast->combat];
    vitals_add_traits(&figure->vitals, &traits);
    traits_settle(&traits);
    return traits;
}

char cast_letter(const Cast *cast, FighterId fighter) {
    const Monster *monster = cast->figures[fighter].monster;
    int before = 0;
    int alike = 0;
    for (FighterId id = FIRST_FOE; monster && id < FIGHTER_COUNT; id++) {
        alike += cast->figures[id].monster == monster;
        before += cast->figures[id].monster == monster && id < fighter;
    }
    return (char)(alike > 1 ? 'A' + before : 0);
}

const char *cast_name(const Cast *cast, FighterId fighter) {
    const Monster *monster = cast->figures[fighter].monster;
    const char *name = monster ? monster->def.title : cast->members[fighter].name;
    char letter = cast_letter(cast, fighter);
    g_autofree char *lettered = letter ? g_strdup_printf("%s %c", name, letter) : NULL;
    return g_intern_string(lettered ? lettered : name);
}
