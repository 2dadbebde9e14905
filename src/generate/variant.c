#include "generate/variant.h"

#include <string.h>

enum {
    HIGHEST_MONSTER_LEVEL = 99,
    LONGEST_TITLE = 40,
    MOST_POINTS = 99999,
    MOST_REWARD = 999999,
    LEVEL_OF_NO_EDGE = 2,
};

// Each stat follows the one of the classes' that it is pitted against. A party also gains abilities and gear,
// so for each level the monster has an edge, in tenths of a percent. The game's own monsters have theirs
// already, and a keener one, since their party has an inn to go back to.
static const struct {
    Trait rival;
    int edge, edge_of_base;
} pace[STAT_COUNT] = {
    [TRAIT_HP] = {TRAIT_MIGHT, 50, 85},  [TRAIT_MIGHT] = {TRAIT_HP, 15, 48},
    [TRAIT_WITS] = {TRAIT_HP, 15, 48},   [TRAIT_FAITH] = {TRAIT_MIGHT, 30, 30},
    [TRAIT_SPEED] = {TRAIT_SPEED, 5, 5}, [TRAIT_ARMOUR] = {TRAIT_MIGHT, 10, 10},
    [TRAIT_WARD] = {TRAIT_WITS, 10, 10},
};

// The classes' stat at a level, summed and not divided, so that nothing is rounded. It runs on past level 50.
static int64_t curve(const Rules *rules, Trait stat, int level) {
    int64_t sum = 0;
    for (int i = 0; i < rules_count(rules, DEFINES_CLASS); i++) {
        const Class *class = rules_get(rules, DEFINES_CLASS, i);
        sum += class->first.of[stat] * (LEVEL_OF_LAST_STATS - level) + class->last.of[stat] * (level - 1);
    }
    return MAX(1, sum);
}

// In thousandths.
static int edge_at(int edge, int level) {
    return 1000 + MAX(0, MIN(level, HIGHEST_LEVEL) - LEVEL_OF_NO_EDGE) * edge;
}

static void write_traits(const Variant *variant, GString *text) {
    const Traits *base = &variant->base->traits[COMBAT_NORMAL];
    g_string_append(text, "    <traits");
    for (Trait stat = 0; stat < STAT_COUNT; stat++) {
        // The hit points of what is plated are a count of hits.
        if (base->of[stat] <= 0 || (stat == TRAIT_HP && base->of[TRAIT_PLATED] > 0))
            continue;
        int64_t points = base->of[stat] * curve(variant->rules, pace[stat].rival, variant->depth) *
                         edge_at(pace[stat].edge, variant->depth) * variant->percent /
                         (INT64_C(100) * edge_at(pace[stat].edge_of_base, variant->base->level) *
                          curve(variant->rules, pace[stat].rival, variant->base->level));
        g_string_append_printf(text, " %s=\"%d\"", trait_def(stat)->name, (int)CLAMP(points, 1, MOST_POINTS));
    }
    g_string_append(text, "/>\n");
}

static char *title_of(const Variant *variant) {
    const char *title = variant->base->def.title;
    const char *article = g_str_has_prefix(title, "The ") ? "The " : "";
    g_autofree char *whole = g_strdup_printf("%s%s %s", article, variant->epithet, title + strlen(article));
    return g_markup_escape_text(g_utf8_strlen(whole, -1) <= LONGEST_TITLE ? whole : title, -1);
}

// One that does anything else besides is left as it is.
static bool only_summons(const Ability *ability) {
    for (int i = 0; i < ability->effect_count; i++)
        if (ability->effects[i].kind != EFFECT_SUMMON)
            return false;
    return ability->effect_count > 0;
}

void variant_note_needs(const Monster *monster, bool *is_needed) {
    if (is_needed[monster->def.index])
        return;
    is_needed[monster->def.index] = true;
    for (int n = 0; n < monster->tactic_count; n++) {
        const Tactic *move = &monster->tactics[n];
        for (int i = 0; i < move->ability->effect_count && only_summons(move->ability); i++)
            variant_note_needs(move->ability->effects[i].monster, is_needed);
    }
}

static void write_number(const char *name, int number, int usual, GString *text) {
    if (number != usual)
        g_string_append_printf(text, " %s=\"%d\"", name, number);
}

static void write_words(const char *name, const char *words, GString *text) {
    g_autofree char *attribute = words ? g_markup_printf_escaped(" %s=\"%s\"", name, words) : NULL;
    g_string_append(text, words ? attribute : "");
}

static void write_move(const Tactic *move, int depth, GString *text) {
    g_string_append_printf(text, "    <move ability=\"%s", move->ability->def.name);
    if (only_summons(move->ability))
        g_string_append_printf(text, "-%d", depth);
    g_string_append_c(text, '"');
    g_autoptr(GString) combats = g_string_new(NULL);
    for (Combat combat = 0; combat < COMBAT_COUNT; combat++)
        if (move->combats >> combat & 1)
            g_string_append_printf(combats, "%s%s", combats->len > 0 ? " " : "", combat_names[combat]);
    write_words("combat", move->combats == EVERY_COMBAT ? NULL : combats->str, text);
    write_words("when", move->when == WHEN_ALWAYS ? NULL : when_names[move->when], text);
    write_words("aim", move->aim == AIM_ANY ? NULL : aim_names[move->aim], text);
    write_number("weight", move->weight, 1, text);
    write_number("below", move->below, 100, text);
    write_number("above", move->above, 0, text);
    write_number("every", move->every, 1, text);
    write_words("once", move->once ? "true" : NULL, text);
    write_words("urgent", move->urgent ? "true" : NULL, text);
    write_words("cry", move->cry, text);
    g_string_append(text, "/>\n");
}

static void write_summons(const Ability *ability, int depth, GString *text) {
    g_string_append_printf(text, "  <ability name=\"%s-%d\" base=\"%s\"", ability->def.name, depth,
                           ability->def.name);
    write_words("title", ability->def.title, text);
    g_string_append_c(text, '>');
    for (int i = 0; i < ability->effect_count; i++)
        g_string_append_printf(text, "<summon monster=\"%s-%d\"/>", ability->effects[i].monster->def.name,
                               depth);
    g_string_append(text, "</ability>\n");
}

void variant_write(const Variant *variant, GPtrArray *summons, GString *text) {
    const Monster *base = variant->base;
    bool summons_any = false;
    for (int i = 0; i < base->tactic_count; i++) {
        const Tactic *move = &base->tactics[i];
        summons_any |= only_summons(move->ability);
        if (!only_summons(move->ability) || g_ptr_array_find(summons, move->ability, NULL))
            continue;
        g_ptr_array_add(summons, (void *)move->ability);
        write_summons(move->ability, variant->depth, text);
    }
    g_autofree char *title = title_of(variant);
    g_string_append_printf(
        text,
        "  <monster name=\"%s-%d\" base=\"%s\" title=\"%s\" level=\"%d\" experience=\"%d\" gold=\"%d\">\n",
        base->def.name, variant->depth, base->def.name, title, MIN(variant->depth, HIGHEST_MONSTER_LEVEL),
        (int)CLAMP(variant->experience, 1, MOST_REWARD),
        MIN(base->gold * variant->depth / base->level, MOST_REWARD));
    write_traits(variant, text);
    // One <move> replaces all of the base's.
    for (int i = 0; i < base->tactic_count && summons_any; i++)
        write_move(&base->tactics[i], variant->depth, text);
    g_string_append(text, "  </monster>\n");
}
