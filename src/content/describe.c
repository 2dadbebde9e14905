#include "content/describe.h"

#include "base/text.h"
#include "content/phrase.h"

char *describe_trait_value(Trait trait, int value) {
    Unit unit = trait_def(trait)->unit;
    if (unit == UNIT_SWITCH)
        return g_strdup(value > 0 ? "yes" : "no");
    return g_strdup_printf("%s%d%s", value > 0 ? "+" : "", value, unit == UNIT_PERCENT ? "%" : "");
}

char *describe_traits(const Traits *traits) {
    GString *text = g_string_new(NULL);
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (traits->of[trait] == 0)
            continue;
        phrase_add(text, ", ", "%s", trait_def(trait)->label);
        g_autofree char *value = describe_trait_value(trait, traits->of[trait]);
        if (trait_def(trait)->unit != UNIT_SWITCH)
            phrase_add(text, " ", "%s", value);
    }
    if (text->len > 0)
        g_string_append_c(text, '.');
    return g_string_free(text, FALSE);
}

char *describe_status(const Status *status) {
    g_autofree char *traits = describe_traits(&status->traits);
    GString *text = g_string_new(traits);
    if (status->undying)
        phrase_add(text, " ", "Ends in place of a death, leaving 1 HP.");
    if (status->fragile)
        phrase_add(text, " ", "Ends on taking damage.");
    if (status->spent)
        phrase_add(text, " ", "Ends on dealing damage.");
    if (status->lingers)
        phrase_add(text, " ", "Lasts beyond the battle.");
    return g_string_free(text, FALSE);
}

// The greatest comes first.
char *describe_spurs(const int spurs[SPUR_COUNT]) {
    static const char *const causes[SPUR_COUNT] = {
        [SPUR_TURN] = "each turn",
        [SPUR_HIT] = "for a hit",
        [SPUR_CRITICAL] = "for a critical hit",
        [SPUR_WEAKNESS] = "for hitting a weakness",
        [SPUR_KILL] = "for a kill",
        [SPUR_AFFLICT] = "for afflicting a foe",
        [SPUR_SPELL] = "for a spell",
        [SPUR_HEAL] = "for healing",
        [SPUR_BOON] = "for giving a boon or barrier",
        [SPUR_GUARD] = "for guarding",
        [SPUR_STRUCK] = "when struck",
        [SPUR_DODGE] = "when missed",
        [SPUR_ALLY_HURT] = "when an ally is struck",
        [SPUR_ALLY_EVOKES] = "when an ally evokes",
    };
    g_autoptr(GString) list = g_string_new(NULL);
    bool is_told[SPUR_COUNT] = {0};
    for (int place = 0; place < SPUR_COUNT; place++) {
        int best = -1;
        for (int spur = 0; spur < SPUR_COUNT; spur++)
            if (!is_told[spur] && spurs[spur] > (best < 0 ? 0 : spurs[best]))
                best = spur;
        if (best < 0)
            break;
        is_told[best] = true;
        phrase_add(list, ", ", "+%d %s", spurs[best], causes[best]);
    }
    return list->len > 0 ? g_strdup_printf("Meter: %s. A diamond is 100.", list->str) : g_strdup("");
}

static void add_combats(GString *text, unsigned combats) {
    if (combats == EVERY_COMBAT)
        return;
    const char *names[COMBAT_COUNT + 1] = {0};
    for (int combat = 0, count = 0; combat < COMBAT_COUNT; combat++)
        if (combats >> combat & 1)
            names[count++] = combat_names[combat];
    g_autofree char *list = text_alternatives(names);
    phrase_add(text, ", ", "on %s", list);
}

char *describe_tactic(const Tactic *tactic) {
    static const char *const aims[AIM_COUNT] = {[AIM_ANY] = "",
                                                [AIM_WEAKEST] = ", at the weakest",
                                                [AIM_STRONGEST] = ", at the strongest",
                                                [AIM_BACK] = ", at the back row"};
    GString *text = g_string_new(NULL);
    add_combats(text, tactic->combats);
    if (tactic->when != WHEN_ALWAYS)
        phrase_add(text, ", ", "when %s", phrase_when(tactic->when));
    if (tactic->above > 0)
        phrase_add(text, ", ", "above %d%% HP", tactic->above);
    if (tactic->below < 100)
        phrase_add(text, ", ", "at %d%% HP or less", tactic->below);
    if (tactic->every > 1)
        phrase_add(text, ", ", "every %d rounds", tactic->every);
    if (tactic->once)
        phrase_add(text, ", ", "once");
    if (tactic->urgent)
        phrase_add(text, ", ", "before all else");
    text->str[0] = g_ascii_toupper(text->str[0]);
    phrase_add(text, ": ", "%s%s.", tactic->ability->def.title, aims[tactic->aim]);
    return g_string_free(text, FALSE);
}
