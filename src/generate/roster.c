#include "generate/roster.h"

#include "generate/depth.h"
#include "generate/variant.h"

#include <stdlib.h>

enum {
    LAST_PLAIN_DEPTH = 3, // down to here the game's monsters are used as they are
    MOST_LEVELS_AHEAD = 3,
    BOSS_EVERY = 5,
    BOSS_PERCENT = 80, // the game's are meant for a party that comes rested from an inn
    USUAL_BATTLES = 7,
};

static bool has_variants(const Roster *roster) {
    return roster->depth > LAST_PLAIN_DEPTH;
}

static const Monster *monster_at(const Band *band, int place) {
    return band->rows[place / FOES_IN_ROW][place % FOES_IN_ROW];
}

// How much of a fight it is for a party of its own level.
static int heft_of(const Monster *monster) {
    return MAX(1, 100 * monster->experience / monster->level);
}

static int worth_of(const Roster *roster, const Band *band) {
    int worth = 0;
    for (int place = 0; place < MAX_FOES; place++)
        if (monster_at(band, place))
            worth +=
                has_variants(roster) ? heft_of(monster_at(band, place)) : monster_at(band, place)->experience;
    return worth;
}

static bool has_kin(const Band *band, Kin kin) {
    for (int place = 0; place < MAX_FOES; place++)
        if (monster_at(band, place) && monster_at(band, place)->kin == kin)
            return true;
    return false;
}

// One that is met too early would bring moves that the party cannot answer yet, and drops that it should not
// have.
static bool is_too_high(const Band *band, int depth) {
    for (int place = 0; place < MAX_FOES; place++)
        if (monster_at(band, place) && monster_at(band, place)->level > depth + MOST_LEVELS_AHEAD)
            return true;
    return false;
}

static GArray *all_bands(const Rules *rules) {
    GArray *bands = g_array_new(FALSE, FALSE, sizeof(Band));
    for (int i = 0; i < rules_count(rules, DEFINES_ENCOUNTERS); i++) {
        const EncounterTable *table = rules_get(rules, DEFINES_ENCOUNTERS, i);
        g_array_append_vals(bands, table->bands, (guint)table->band_count);
    }
    return bands;
}

// Plain monsters must be worth about `worth`. Any variant will do, since it is made to fit.
static Band pick_band(const Roster *roster, const GArray *bands, int worth, Rng *rng) {
    const Band *best = NULL;
    int least_misfit = G_MAXINT;
    for (guint i = 0; i < bands->len; i++) {
        const Band *band = &g_array_index(bands, Band, i);
        int misfit = has_variants(roster) ? 0 : 100 * abs(worth_of(roster, band) - worth) / worth;
        misfit += rng_below(rng, 60) - 15 * has_kin(band, roster->mood->kin) +
                  1000000 * is_too_high(band, roster->depth);
        if (misfit < least_misfit) {
            best = band;
            least_misfit = misfit;
        }
    }
    return best ? *best : (Band){0};
}

static bool is_in_a_band(const GArray *bands, const Monster *monster) {
    for (guint i = 0; i < bands->len; i++)
        for (int place = 0; place < MAX_FOES; place++)
            if (monster_at(&g_array_index(bands, Band, i), place) == monster)
                return true;
    return false;
}

// One that no table holds is a boss. NULL if there is none.
static const Monster *pick_boss(const Roster *roster, const GArray *bands, Rng *rng) {
    const Monster *boss = NULL;
    for (int i = 0, found = 0; i < rules_count(roster->rules, DEFINES_MONSTER); i++) {
        const Monster *monster = rules_get(roster->rules, DEFINES_MONSTER, i);
        if (monster->level <= roster->depth && !is_in_a_band(bands, monster) && rng_below(rng, ++found) == 0)
            boss = monster;
    }
    return boss;
}

// The floor's strongest band, and two more out of its weakest.
static Band reinforce(const Roster *roster) {
    const Band *strongest = roster->bands, *weakest = roster->bands;
    for (const Band *band = roster->bands; band < roster->bands + ROSTER_BANDS; band++) {
        strongest = worth_of(roster, band) > worth_of(roster, strongest) ? band : strongest;
        weakest = worth_of(roster, band) < worth_of(roster, weakest) ? band : weakest;
    }
    Band guardians = *strongest;
    for (int place = 0, added = 0; place < MAX_FOES && added < 2 && weakest->rows[0][added]; place++)
        if (!monster_at(&guardians, place))
            guardians.rows[place / FOES_IN_ROW][place % FOES_IN_ROW] = weakest->rows[0][added++];
    return guardians;
}

Roster roster_create(const Rules *rules, const Mood *mood, int depth, Rng *rng) {
    Roster roster = {rules, mood, depth, .counts = g_new0(int, rules_count(rules, DEFINES_MONSTER))};
    g_autoptr(GArray) bands = all_bands(rules);
    for (int i = 0; i < ROSTER_BANDS; i++)
        roster.bands[i] = pick_band(&roster, bands, depth_experience(depth) / USUAL_BATTLES + 1, rng);
    roster.boss = depth % BOSS_EVERY == 0 ? pick_boss(&roster, bands, rng) : NULL;
    roster.guardians = roster.boss ? (Band){.rows = {{roster.boss}}} : reinforce(&roster);
    return roster;
}

void roster_clear(Roster *roster) {
    g_free(roster->counts);
}

static char *muster(Roster *roster, const Band *band) {
    GString *text = g_string_new(NULL);
    for (int row = 0; row < 2 && band->rows[row][0]; row++) {
        g_string_append(text, row == 0 ? "front=\"" : " back=\"");
        for (int i = 0; i < FOES_IN_ROW && band->rows[row][i]; i++) {
            roster->counts[band->rows[row][i]->def.index]++;
            g_string_append_printf(text, "%s%s", i > 0 ? " " : "", band->rows[row][i]->def.name);
            if (has_variants(roster))
                g_string_append_printf(text, "-%d", roster->depth);
        }
        g_string_append_c(text, '"');
    }
    return g_string_free(text, FALSE);
}

char *roster_muster(Roster *roster, Rng *rng) {
    return muster(roster, &roster->bands[rng_below(rng, ROSTER_BANDS)]);
}

char *roster_muster_guardians(Roster *roster) {
    return muster(roster, &roster->guardians);
}

void roster_write_variants(const Roster *roster, int experience, GString *text) {
    int count = has_variants(roster) ? rules_count(roster->rules, DEFINES_MONSTER) : 0;
    int64_t total_heft = 0;
    for (int i = 0; i < count; i++)
        total_heft += (int64_t)roster->counts[i] * heft_of(rules_get(roster->rules, DEFINES_MONSTER, i));
    bool *is_needed = g_new0(bool, count);
    for (int i = 0; i < count; i++)
        if (roster->counts[i] > 0)
            variant_note_needs(rules_get(roster->rules, DEFINES_MONSTER, i), is_needed);
    g_autoptr(GPtrArray) summons = g_ptr_array_new();
    for (int i = 0; i < count; i++) {
        const Monster *monster = rules_get(roster->rules, DEFINES_MONSTER, i);
        int64_t share = ((int64_t)experience * heft_of(monster) + total_heft / 2) / MAX(1, total_heft);
        int percent = monster == roster->boss ? BOSS_PERCENT : 100;
        if (is_needed[i])
            variant_write(
                &(Variant){roster->rules, monster, roster->depth, roster->mood->epithet, share, percent},
                summons, text);
    }
    g_free(is_needed);
}
