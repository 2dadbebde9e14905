#include "prove/levels.h"

#include "prove/deed.h"

#include <string.h>

// The levels share one budget, but each is sure of this much.
enum { LEAST_WORK_FOR_A_LEVEL = PROOF_MAX_WORK / 8, PAIR_COUNT = LEVEL_COUNT * LEVEL_COUNT };

static bool can_change_the_ways(const Feature *feature) {
    switch (feature->kind) {
    case FEATURE_ACTOR:
    case FEATURE_SCRIPT:
        return feature_is_deed(feature);
    case FEATURE_SIGN:
    case FEATURE_TRAP:
    case FEATURE_SPINNER:
    case FEATURE_DARKNESS:
    case FEATURE_ENCOUNTERS:
    case FEATURE_PROP:
    case FEATURE_PAINT:
        return false;
    default:
        return true;
    }
}

// The spinners that an easy dungeon turns off can spoil no route, so they do not make a difference.
static bool have_same_features(const World *world, Difficulty a, Difficulty b, bool only_of_ways) {
    for (int i = 0; i < world_map_count(world); i++) {
        const Map *map = world_map(world, i);
        for (int j = 0; j < map_feature_count(map); j++) {
            DifficultySet levels = map_feature(map, j)->difficulties;
            if (!(levels & difficulty_bit(a)) != !(levels & difficulty_bit(b)) &&
                (!only_of_ways || can_change_the_ways(map_feature(map, j))))
                return false;
        }
    }
    return true;
}

// The same error may have another cause at other levels, but a warning is known by its place.
static bool is_listed(const Diagnostics *diagnostics, const Diagnostic *fault) {
    for (int i = 0; i < diagnostics_count(diagnostics); i++) {
        const Diagnostic *other = diagnostics_get(diagnostics, i);
        if (other->code == fault->code && other->line == fault->line && other->column == fault->column &&
            strcmp(other->file, fault->file) == 0 &&
            (fault->code != CODE_UNWINNABLE || g_str_has_suffix(other->message, fault->message)))
            return true;
    }
    return false;
}

static void add_new_faults(Diagnostics *diagnostics, const Diagnostics *found, Difficulty difficulty) {
    for (int i = 0; i < diagnostics_count(found); i++) {
        Diagnostic fault = *diagnostics_get(found, i);
        if (is_listed(diagnostics, &fault))
            continue;
        fault.dungeon = level_names[difficulty.dungeon];
        fault.puzzles = level_names[difficulty.puzzles];
        g_autofree char *message = g_strdup_printf("with --dungeon %s --puzzles %s, %s", fault.dungeon,
                                                   fault.puzzles, fault.message);
        fault.message = message;
        diagnostics_add(diagnostics, &fault);
    }
}

// Normal comes first, and an easy dungeon last, so that it is skipped in favour of one with its spinners.
static Difficulty pair_at(int index) {
    static const Level levels[LEVEL_COUNT] = {LEVEL_NORMAL, LEVEL_HARD, LEVEL_EASY};
    return (Difficulty){levels[index / LEVEL_COUNT], levels[index % LEVEL_COUNT]};
}

static bool repeats_a_pair(const World *world, int index, bool only_its_ways) {
    for (int earlier = 0; earlier < index; earlier++)
        if (have_same_features(world, pair_at(earlier), pair_at(index), only_its_ways))
            return true;
    return false;
}

// Where the ways are the same, so are the places to get stuck; but a script or a sign may still be at fault.
static Proof *prove_pair(const World *world, int index, Budget *budget, Diagnostics *diagnostics) {
    g_autoptr(Dungeon) dungeon = dungeon_create(world, pair_at(index));
    budget->left = MAX(budget->left, LEAST_WORK_FOR_A_LEVEL);
    return (repeats_a_pair(world, index, true) ? prove_reach_within : prove_within)(dungeon, budget,
                                                                                    diagnostics);
}

Proof *prove_every_level(const World *world, Diagnostics *diagnostics) {
    Budget budget = {PROOF_MAX_WORK};
    Proof *proof = prove_pair(world, 0, &budget, diagnostics);
    for (int i = 1; i < PAIR_COUNT; i++) {
        if (repeats_a_pair(world, i, false))
            continue;
        g_autoptr(Diagnostics) found = diagnostics_create();
        proof_destroy(prove_pair(world, i, &budget, found));
        add_new_faults(diagnostics, found, pair_at(i));
    }
    return proof;
}
