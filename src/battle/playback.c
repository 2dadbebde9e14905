#include "battle/playback.h"

static const float SHAKE_SECONDS = 0.3F;
static const float AFTER_ACT_SECONDS = 0.3F;
static const float SECONDS_PER_CHARACTER = 0.045F;

void playback_clear(Playback *playback) {
    g_clear_pointer(&playback->waiting, g_array_unref);
    g_clear_pointer(&playback->beats, g_array_unref);
    battle_log_clear(&playback->log);
    *playback = (Playback){0};
}

void playback_follow(Playback *playback, const Game *game) {
    if (!playback->waiting)
        playback->waiting = g_array_new(FALSE, FALSE, sizeof(Event));
    g_array_append_vals(playback->waiting, game->events->data, game->events->len);
}

// NULL past the last.
static const Event *peek(const Playback *playback, guint index) {
    return playback->waiting && index < playback->waiting->len
               ? &g_array_index(playback->waiting, Event, index)
               : NULL;
}

static Event take(Playback *playback) {
    Event event = *peek(playback, 0);
    g_array_remove_index(playback->waiting, 0);
    return event;
}

bool playback_seek_battle(Playback *playback) {
    while (peek(playback, 0) && peek(playback, 0)->kind != EVENT_BATTLE)
        take(playback);
    playback->outcome = (BattleOutcome){0};
    playback->floaters.count = playback->sights.count = 0;
    playback->wait = 0;
    playback->round = 0;
    playback->up = NOBODY;
    playback->act = (Event){0};
    return peek(playback, 0);
}

static bool is_cut_in(const Event *event) {
    return event->kind == EVENT_ACT && event->ability->is_evocation && !fighter_is_foe(event->actor);
}

// Those that leave no mark but on a gauge.
static bool is_quiet(EventKind kind) {
    return kind == EVENT_ROUND || kind == EVENT_UP || kind == EVENT_PAY || kind == EVENT_METER ||
           kind == EVENT_RECOVER;
}

static float reading_seconds(const char *text) {
    return text ? SECONDS_PER_CHARACTER * (float)g_utf8_strlen(text, -1) : 0;
}

// Blows on several at once come in a ripple; anything else is given time to be seen.
static float seconds_after_consequence(const Playback *playback, const Event *event) {
    const Event *next = peek(playback, 0);
    for (guint i = 1; next && event_has_vitals(next) && is_quiet(next->kind); i++)
        next = peek(playback, i);
    if (!next || !event_has_vitals(next))
        return event->kind == EVENT_FALL ? 1.5F * AFTER_ACT_SECONDS : AFTER_ACT_SECONDS;
    return next->target == event->target ? 0.15F : 0.06F;
}

static float seconds_after(const Playback *playback, const Event *event) {
    const Event *next = peek(playback, 0);
    if (is_quiet(event->kind))
        return 0;
    switch (event->kind) {
    case EVENT_BATTLE:
        return 0.2F;
    case EVENT_APPEAR:
        if (event->actor != NOBODY || (next && next->kind == EVENT_APPEAR))
            return seconds_after_consequence(playback, event);
        // All are in their places, and the opening words are read.
        return MAX(reading_seconds(battle_log_entry(&playback->log, 0)->text->str) - 0.5F, AFTER_ACT_SECONDS);
    case EVENT_ACT:
        return is_cut_in(event) ? 1.15F
                                : 0.17F + 0.13F * fighter_is_foe(event->actor) + reading_seconds(event->text);
    case EVENT_WIND_UP:
        return 0.8F + reading_seconds(event->text);
    case EVENT_IDLE:
    case EVENT_CORNERED:
    case EVENT_FLEE:
    case EVENT_DEFEAT:
        return 0.55F;
    default:
        return seconds_after_consequence(playback, event);
    }
}

// An act's own flourish is for those at whom it is aimed. What it does besides looks like what it is.
static Flourish flourish_of(const Event *act, const Event *event) {
    bool is_hostile = fighter_is_foe(event->target) != fighter_is_foe(event->actor);
    if (act->ability && event->actor == act->actor &&
        (event->kind == EVENT_DAMAGE || is_hostile == target_is_hostile(act->ability->target)))
        return act->ability->flourish;
    if (event->kind == EVENT_STATUS && event->status->harmful)
        return FLOURISH_HEX;
    if (event->kind == EVENT_STATUS)
        return act->ability ? FLOURISH_BOON : FLOURISH_SHIELD;
    if (event->kind == EVENT_HEAL || event->kind == EVENT_REVIVE)
        return FLOURISH_HEAL;
    return event->kind == EVENT_BARRIER || event->kind == EVENT_REFLECT ? FLOURISH_SHIELD : FLOURISH_COUNT;
}

static void show_consequence(Playback *playback, const Event *event, Beat *beat) {
    floaters_add(&playback->floaters, event);
    if (event->kind == EVENT_DAMAGE && event->amount > 0 && event->actor != NOBODY)
        playback->shake = MAX(playback->shake, event->critical                 ? 1
                                               : fighter_is_foe(event->target) ? 0
                                                                               : 0.55F);
    bool is_blow = event->kind == EVENT_DAMAGE || event->kind == EVENT_MISS;
    bool is_new = !(playback->touched >> event->target & 1);
    bool is_payment = event->kind == EVENT_PAY || event->kind == EVENT_METER;
    Flourish flourish = flourish_of(&playback->act, event);
    if (event->actor == NOBODY || is_payment || flourish == FLOURISH_COUNT || !(is_blow || is_new))
        return;
    playback->touched |= 1U << event->target;
    beat->has_flourish = true;
    beat->flourish = flourish;
    sights_add(&playback->sights, flourish, event->target,
               playback->act.ability && playback->act.ability->is_evocation);
}

static void play(Playback *playback, const Event *event) {
    cast_apply(&playback->cast, event);
    battle_log_tell(&playback->log, &playback->cast, event);
    outcome_note(&playback->outcome, event);
    if (event->kind == EVENT_ACT || event->kind == EVENT_UP || event->kind == EVENT_BATTLE) {
        playback->act = event->kind == EVENT_ACT ? *event : (Event){0};
        playback->touched = 0;
    }
    if (event->kind == EVENT_UP)
        playback->up = event->actor;
    if (event->kind == EVENT_ROUND || event->kind == EVENT_BATTLE) {
        playback->round = event->amount;
        playback->up = NOBODY;
    }
    if (event->kind == EVENT_BATTLE)
        playback->is_boss = event->is_boss;
    if (event->kind == EVENT_LOOT && event->actor != NOBODY)
        floaters_add(&playback->floaters, event);
    Beat beat = {.event = *event};
    if (event_has_vitals(event))
        show_consequence(playback, event, &beat);
    if (!playback->beats)
        playback->beats = g_array_new(FALSE, FALSE, sizeof(Beat));
    g_array_append_val(playback->beats, beat);
}

static bool is_aftermath(const Event *event) {
    return event && (event->kind == EVENT_LOOT || event->kind == EVENT_LEVEL || event->kind == EVENT_LEARN ||
                     event->kind == EVENT_HOME);
}

static void play_next(Playback *playback) {
    playback->latest = take(playback);
    play(playback, &playback->latest);
    playback->beat = seconds_after(playback, &playback->latest);
    playback->wait += playback->beat;
    while (playback->outcome.ending && is_aftermath(peek(playback, 0))) {
        Event event = take(playback);
        play(playback, &event);
    }
}

void playback_advance(Playback *playback, float seconds, float speed, Screen screen) {
    floaters_advance(&playback->floaters, seconds);
    sights_advance(&playback->sights, seconds);
    playback->shake = MAX(playback->shake - seconds / SHAKE_SECONDS, 0);
    if (playback->wait > 0)
        playback->wait -= seconds * speed;
    while (playback->wait <= 0 && peek(playback, 0) && !playback->outcome.ending)
        play_next(playback);
    playback->wait = MAX(playback->wait, 0);
    cast_advance(&playback->cast, seconds, screen);
}

bool playback_is_done(const Playback *playback) {
    return playback->wait <= 0 && (playback->outcome.ending || !peek(playback, 0));
}

bool playback_is_still(const Playback *playback) {
    return playback_is_done(playback) && !playback->cast.is_moving && playback->shake <= 0 &&
           playback->floaters.count == 0 && playback->sights.count == 0;
}

float playback_evoking(const Playback *playback) {
    return playback->wait > 0 && is_cut_in(&playback->latest) ? 1 - playback->wait / playback->beat : -1;
}

int playback_order(const Playback *playback, const Game *game, FighterId *order, int most) {
    int count = 0;
    if (playback->outcome.ending || playback->round == 0)
        return 0;
    if (playback->up != NOBODY)
        order[count++] = playback->up;
    const Event *event = NULL;
    for (guint i = 0; (event = peek(playback, i)) && event->kind != EVENT_ROUND; i++)
        if (event->kind == EVENT_UP && count < most && cast_stands(&playback->cast, event->actor))
            order[count++] = event->actor;
    // The game's own order takes over where the events end, if that is in the same round.
    const Battle *battle = &game->battle;
    for (int i = battle->turn + 1; !event && i < battle->order_count && count < most; i++)
        if (cast_stands(&playback->cast, battle->order[i]))
            order[count++] = battle->order[i];
    return count;
}
