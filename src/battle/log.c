#include "battle/log.h"

void battle_log_clear(BattleLog *log) {
    for (int i = 0; i < MIN(log->count, LOG_ENTRIES); i++)
        g_string_free(log->entries[i].text, TRUE);
    g_free(log->condition);
    *log = (BattleLog){0};
}

const LogEntry *battle_log_entry(const BattleLog *log, int age) {
    return age < MIN(log->count, LOG_ENTRIES) ? &log->entries[(log->count - 1 - age) % LOG_ENTRIES] : NULL;
}

static LogEntry *begin_entry(BattleLog *log, const Cast *cast, FighterId doer) {
    LogEntry *entry = &log->entries[log->count++ % LOG_ENTRIES];
    *entry = (LogEntry){.doer = doer == NOBODY ? "" : cast_name(cast, doer),
                        .text = entry->text ? g_string_truncate(entry->text, 0) : g_string_new(NULL),
                        .is_foes = fighter_is_foe(doer)};
    log->is_open = doer != NOBODY;
    log->subject = NOBODY;
    g_clear_pointer(&log->condition, g_free);
    return entry;
}

static bool is_plain_attack(const Cast *cast, const Event *event) {
    const Item *weapon = fighter_is_foe(event->actor) ? NULL : cast->members[event->actor].gear[SLOT_WEAPON];
    return g_str_equal(event->ability->def.name, "attack") || (weapon && weapon->attack == event->ability);
}

static void write_act(GString *text, const Cast *cast, const Event *event) {
    const Ability *ability = event->ability;
    if (event->counter)
        g_string_append(text, " strikes back.");
    else if (event->confused)
        g_string_append(text, " lashes out in confusion.");
    else if (event->kind == EVENT_WIND_UP)
        g_string_append_printf(text, " winds up %s!", ability->def.title);
    else if (event->item)
        g_string_append_printf(text, " uses %s.", event->item->def.title);
    else if (is_plain_attack(cast, event))
        g_string_append(text, " attacks.");
    else
        g_string_append_printf(text, " %s %s.",
                               ability->is_evocation ? "evokes"
                               : ability->is_spell   ? "casts"
                                                     : "uses",
                               ability->def.title);
    if (event->text)
        g_string_append_printf(text, " %s", event->text);
}

static char *of_damage(const Event *event) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "takes %d", event->amount);
    if (event->status)
        g_string_append_printf(text, " (%s)", event->status->def.title);
    else if (event->element != ELEMENT_STEEL)
        g_string_append_printf(text, " %s", element_names[event->element]);
    if (event->soaked > 0)
        g_string_append_printf(text, ", and a barrier %d", event->soaked);
    g_string_append_printf(text, "%s%s%s", event->critical ? ", critically" : "",
                           event->weak ? ", a weakness" : "", event->resisted ? ", resisted" : "");
    return g_string_free(text, FALSE);
}

static bool is_guard(const Event *event) {
    return g_str_equal(event->status->def.name, "guarding");
}

// What follows the name of its target, or NULL.
static char *of_consequence(const Cast *cast, const Event *event) {
    static const char *const plain[EVENT_KIND_COUNT] = {
        [EVENT_REFLECT] = "turns the spell back",
        [EVENT_HASTEN] = "will act next",
        [EVENT_INTERRUPT] = "is interrupted",
        [EVENT_STUDY] = "is studied",
        [EVENT_FALL] = "falls",
        [EVENT_ESCAPE] = "runs away",
        [EVENT_REVIVE] = "stands again",
    };
    switch (event->kind) {
    case EVENT_APPEAR:
        return event->actor == NOBODY ? NULL : g_strdup("joins the fight");
    case EVENT_DAMAGE:
        return of_damage(event);
    case EVENT_MISS:
        return g_strdup(event->resisted ? "is not put off" : "is missed");
    case EVENT_COVER:
        return g_strdup_printf("covers %s", cast_name(cast, event->actor));
    case EVENT_HEAL:
    case EVENT_MP:
        return g_strdup_printf("regains %d %s", event->amount, event->kind == EVENT_MP ? "MP" : "HP");
    case EVENT_BARRIER:
        return event->amount > 0 ? g_strdup_printf("has a barrier of %d", event->amount)
                                 : g_strdup("has no barrier left");
    case EVENT_STATUS:
        if (is_guard(event))
            return g_strdup("guards");
        return g_strdup_printf("%s %s", event->status->harmful ? "is now" : "gains",
                               event->status->def.title);
    case EVENT_RESIST:
        return g_strdup_printf("shrugs off %s", event->status->def.title);
    case EVENT_RECOVER:
        return event->vitals.hp > 0 && !is_guard(event)
                   ? g_strdup_printf("%s %s", event->status->harmful ? "is no longer" : "loses",
                                     event->status->def.title)
                   : NULL;
    case EVENT_MOVE:
        return g_strdup_printf("moves to the %s row", event->vitals.row == ROW_FRONT ? "front" : "back");
    case EVENT_LEVEL:
        return g_strdup_printf("reaches level %d", event->amount);
    case EVENT_LEARN:
        return g_strdup_printf("learns %s", event->ability->def.title);
    default:
        return g_strdup(plain[event->kind]);
    }
}

// Six sentences alike would overflow the band at the top of the screen.
static void share_condition(BattleLog *log, GString *text, const char *name) {
    if (log->subject == NOBODY)
        g_string_append_printf(g_string_truncate(text, text->len - 1), ", %s.", name);
    else
        g_string_append_printf(text, " Also %s.", name);
    log->subject = NOBODY;
}

static void write_consequence(BattleLog *log, const Cast *cast, const Event *event) {
    g_autofree char *words = of_consequence(cast, event);
    if (!words)
        return;
    GString *text =
        log->is_open ? battle_log_entry(log, 0)->text : begin_entry(log, cast, event->target)->text;
    bool is_same_subject = log->subject == event->target;
    if (!is_same_subject && g_strcmp0(words, log->condition) == 0) {
        share_condition(log, text, cast_name(cast, event->target));
        return;
    }
    if (text->len == 0)
        g_string_printf(text, " %s.", words);
    else if (is_same_subject)
        g_string_append_printf(g_string_truncate(text, text->len - 1), "; %s.", words);
    else
        g_string_append_printf(text, " %s %s.", cast_name(cast, event->target), words);
    log->subject = event->target;
    g_free(log->condition);
    log->condition = event->kind == EVENT_STATUS && !is_same_subject ? g_steal_pointer(&words) : NULL;
}

static char *of_opening(const Event *event) {
    static const char *const usual[] = {[SURPRISE_NONE] = "Monsters bar the way!",
                                        [SURPRISE_PARTY] = "You catch them unawares!",
                                        [SURPRISE_MONSTERS] = "You are ambushed!"};
    return g_strdup(event->feature && event->feature->text ? event->feature->text : usual[event->surprise]);
}

static char *of_loot(const Event *event) {
    const char *verb = event->actor == NOBODY ? "find" : "steal";
    return event->item ? g_strdup_printf("You %s %s.", verb, event->item->def.title)
                       : g_strdup_printf("You %s %d gold.", verb, event->gold);
}

// What concerns the whole party, or NULL.
static char *of_news(const Event *event) {
    static const char *const plain[EVENT_KIND_COUNT] = {[EVENT_FLEE] = "You get away.",
                                                        [EVENT_CORNERED] =
                                                            "You turn to run, but they cut you off!",
                                                        [EVENT_DEFEAT] = "The last of you falls."};
    switch (event->kind) {
    case EVENT_BATTLE:
        return of_opening(event);
    case EVENT_ROUND:
        return g_strdup_printf("Round %d", event->amount);
    case EVENT_VICTORY:
        return g_strdup_printf("Victory: %d experience each, and %d gold.", event->amount, event->gold);
    case EVENT_LOOT:
        return of_loot(event);
    default:
        return g_strdup(plain[event->kind]);
    }
}

void battle_log_tell(BattleLog *log, const Cast *cast, const Event *event) {
    g_autofree char *news = of_news(event);
    if (event->kind == EVENT_LOOT && event->actor != NOBODY && log->is_open) {
        g_string_append_printf(battle_log_entry(log, 0)->text, " %s", news);
        log->subject = NOBODY;
        g_clear_pointer(&log->condition, g_free);
    } else if (news) {
        LogEntry *entry = begin_entry(log, cast, NOBODY);
        g_string_assign(entry->text, news);
        entry->is_heading = event->kind == EVENT_ROUND;
        entry->is_opening = event->kind == EVENT_BATTLE;
    } else if (event->kind == EVENT_ACT || event->kind == EVENT_WIND_UP) {
        write_act(begin_entry(log, cast, event->actor)->text, cast, event);
    } else if (event->kind == EVENT_IDLE) {
        GString *text = begin_entry(log, cast, event->actor)->text;
        g_string_assign(text, " loses the turn");
        g_string_append_printf(text, "%s%s.", event->status ? ": " : "",
                               event->status ? event->status->def.title : "");
    } else if (event_has_vitals(event)) {
        log->is_open &= event->kind != EVENT_LEVEL;
        write_consequence(log, cast, event);
    } else {
        log->is_open = false;
    }
}
