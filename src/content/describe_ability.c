#include "content/describe.h"

#include "base/text.h"
#include "content/phrase.h"

#include <string.h>

static const char *const target_phrases[TARGET_COUNT] = {
    [TARGET_FOE] = "One foe",
    [TARGET_FOE_ROW] = "A row of foes",
    [TARGET_FOES] = "All foes",
    [TARGET_RANDOM_FOE] = "A foe at random",
    [TARGET_ALLY] = "One ally",
    [TARGET_ALLY_ROW] = "A row of allies",
    [TARGET_ALLIES] = "All allies",
    [TARGET_SELF] = "Self",
    [TARGET_FALLEN] = "One fallen ally",
    [TARGET_ALL_FALLEN] = "All fallen allies",
};

static const char *const per_phrases[PER_COUNT] = {
    [PER_WOUND] = "tenth of the user's HP lost",
    [PER_AFFLICTION] = "affliction on the target",
    [PER_BOON] = "boon on the user",
    [PER_FALLEN] = "fallen ally",
    [PER_FOE] = "foe",
    [PER_ROUND] = "round gone by, up to 10",
    [PER_DIAMOND] = "diamond left",
};

// What comes before an effect's size or its subject, or else all that there is to say.
static const char *const openings[EFFECT_COUNT] = {
    [EFFECT_DAMAGE] = "",
    [EFFECT_HEAL] = "restore ",
    [EFFECT_REVIVE] = "revive with ",
    [EFFECT_BARRIER] = "a barrier worth ",
    [EFFECT_MP] = "restore ",
    [EFFECT_METER] = "gain ",
    [EFFECT_SACRIFICE] = "lose ",
    [EFFECT_INFLICT] = "",
    [EFFECT_CURE] = "cure ",
    [EFFECT_DISPEL] = "strip boons and barriers",
    [EFFECT_SHOVE] = "force into the other row",
    [EFFECT_INTERRUPT] = "break a wind-up and delay the turn",
    [EFFECT_HASTEN] = "take an extra turn",
    [EFFECT_SUMMON] = "summon ",
    [EFFECT_STEAL] = "steal an item or gold, yours if you win",
    [EFFECT_STUDY] = "reveal in the bestiary",
    [EFFECT_ESCAPE] = "escape from the battle",
    [EFFECT_CALM] = "empty the danger gauge",
    [EFFECT_HOME] = "return home at no cost",
};

// "30 HP", "25% of full HP" or "10 + 120% of Faith as HP". `unit` may be NULL.
static void add_size(GString *text, const Effect *effect, const char *unit) {
    const char *pool = effect->kind == EFFECT_MP ? "MP" : "HP";
    bool uses_stat = effect->power > 0 || effect->bonus > 0;
    g_autoptr(GString) sum = g_string_new(NULL);
    if (effect->amount != 0 || !(uses_stat || effect->share > 0))
        g_string_append_printf(sum, "%d", ABS(effect->amount));
    if (effect->amount > 0 && effect->share > 0 && g_strcmp0(unit, pool) == 0)
        phrase_add(sum, " ", "%s", pool);
    if (effect->share > 0)
        phrase_add(sum, " + ", "%d%% of full %s", effect->share, pool);
    if (uses_stat)
        phrase_add(sum, " + ", "%d%% of %s", effect->power, trait_def(effect->stat)->label);
    g_string_append(text, sum->str);
    if (!uses_stat && effect->share == 0)
        g_string_append_printf(text, " %s", unit ? unit : pool);
    else if (unit && (uses_stat || strcmp(unit, pool) != 0))
        g_string_append_printf(text, " as %s", unit);
    if (effect->bonus > 0)
        g_string_append_printf(text, " (+%d%% for each %s)", effect->bonus, per_phrases[effect->per]);
}

static void add_damage(GString *text, const Effect *effect) {
    g_autofree char *unit = g_strdup_printf("%s damage", element_names[effect->element]);
    add_size(text, effect, unit);
    const char *defence = effect->element == ELEMENT_STEEL ? "armour" : "ward";
    if (effect->pierce >= 100)
        g_string_append_printf(text, ", ignoring %s", defence);
    else if (effect->pierce > 0)
        g_string_append_printf(text, ", ignoring %d%% of %s", effect->pierce, defence);
    if (effect->critical >= 100)
        g_string_append(text, ", always critical");
    else if (effect->critical != 0)
        g_string_append_printf(text, ", %+d%% critical", effect->critical);
    if (effect->drain > 0)
        g_string_append_printf(text, ", draining %d%% as HP", effect->drain);
}

static void add_subject(GString *text, const Effect *effect) {
    if (effect->kind == EFFECT_DAMAGE)
        add_damage(text, effect);
    else if (effect->kind == EFFECT_BARRIER)
        add_size(text, effect, NULL);
    else if (effect->kind == EFFECT_METER)
        add_size(text, effect, "meter points");
    else if (effect_has_size(effect->kind))
        add_size(text, effect, effect->kind == EFFECT_MP ? "MP" : "HP");
    else if (effect->kind == EFFECT_INFLICT)
        g_string_append_printf(text, "%s for %d turn%s", effect->status->def.title, effect->turns,
                               text_plural(effect->turns));
    else if (effect->kind == EFFECT_CURE)
        g_string_append(text, effect->status ? effect->status->def.title : "all afflictions");
    else if (effect->kind == EFFECT_SUMMON)
        g_string_append(text, effect->monster->def.title);
}

static void add_effect(GString *text, const Effect *effect) {
    bool is_noun =
        effect->kind == EFFECT_DAMAGE || effect->kind == EFFECT_BARRIER || effect->kind == EFFECT_INFLICT;
    if (effect->chance < 100)
        g_string_append_printf(text, "%d%% chance %s ", effect->chance, is_noun ? "of" : "to");
    g_string_append(text, effect->amount < 0 ? "lose " : openings[effect->kind]);
    add_subject(text, effect);
    if (effect->hits == 2)
        g_string_append(text, ", twice");
    else if (effect->hits > 2)
        g_string_append_printf(text, ", %d times", effect->hits);
    if (effect->when != WHEN_ALWAYS)
        g_string_append_printf(text, ", if %s", phrase_when(effect->when));
}

// A sentence for each run of effects on the same target.
static void add_effects(GString *text, const Ability *ability) {
    TargetKind latest = TARGET_COUNT;
    for (int i = 0; i < ability->effect_count; i++) {
        const Effect *effect = &ability->effects[i];
        TargetKind target = effect_target(ability, effect);
        if (target == latest)
            g_string_append(text, "; ");
        else
            phrase_add(text, ". ", "%s: ", target_phrases[target]);
        latest = target;
        add_effect(text, effect);
    }
    g_string_append_c(text, '.');
}

char *describe_ability(const Ability *ability) {
    if (ability_is_passive(ability))
        return describe_traits(&ability->traits);
    GString *text = g_string_new(NULL);
    add_effects(text, ability);
    if ((ability->is_far || ability->is_spell) && target_is_hostile(ability->target))
        g_string_append(text, " Has reach.");
    if (ability->winds_up)
        g_string_append(text, " Takes a turn to wind up.");
    if (ability->is_quick)
        g_string_append(text, " Quick: act again after it.");
    if (ability->cooldown > 0)
        g_string_append_printf(text, " Cooldown: %d turn%s.", ability->cooldown,
                               text_plural(ability->cooldown));
    if (ability->in_camp)
        g_string_append(text, ability->in_battle ? " Also in camp." : " Only in camp.");
    return g_string_free(text, FALSE);
}

// The traits before these are told by their labels.
void describe_meanings(GString *words, const Traits *traits) {
    for (Trait trait = TRAIT_CRITICAL; trait < TRAIT_COUNT; trait++)
        if (traits->of[trait])
            g_string_append_printf(words, " %s: %s", trait_def(trait)->label, trait_def(trait)->meaning);
}

char *describe_ability_fully(const Ability *ability) {
    g_autofree char *gist = describe_ability(ability);
    GString *words = g_string_new(gist);
    describe_meanings(words, &ability->traits);
    for (int i = 0; i < ability->effect_count; i++) {
        const Status *status = ability_new_status(ability, i);
        g_autofree char *meaning = status ? describe_status(status) : NULL;
        if (status)
            g_string_append_printf(words, " %s: %s", status->def.title, meaning);
    }
    return g_string_free(words, FALSE);
}
