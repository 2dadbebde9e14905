#include "load/clashes.h"

static const Feature *feature_at(const GPtrArray *features, guint index) {
    return g_ptr_array_index(features, index);
}

// What a feature takes up in each of its cells. A house and a lever each have one for every side.
typedef enum {
    CLAIM_NONE,
    CLAIM_LINK,
    CLAIM_FIGHT,
    CLAIM_START,
    CLAIM_HOUSE,
    CLAIM_LEVER = CLAIM_HOUSE + DIRECTION_COUNT,
    CLAIM_COUNT = CLAIM_LEVER + DIRECTION_COUNT
} Claim;

// For each claim that has been made, and each cell, the difficulties at which it is taken.
typedef struct {
    DifficultySet *taken[CLAIM_COUNT];
    int width, height;
} Claims;

static Claim claim_of(const Feature *feature) {
    switch (feature->kind) {
    case FEATURE_FIGHT:
        return CLAIM_FIGHT;
    case FEATURE_START:
        return CLAIM_START;
    case FEATURE_HOUSE:
        return CLAIM_HOUSE + feature->side;
    case FEATURE_SWITCH:
        return CLAIM_LEVER + feature->side;
    default:
        return feature_is_link(feature) ? CLAIM_LINK : CLAIM_NONE;
    }
}

static bool contend(Claim a, Claim b) {
    Claim low = MIN(a, b), high = MAX(a, b);
    if (low >= CLAIM_HOUSE)
        return low < CLAIM_LEVER && (high - low) % DIRECTION_COUNT == 0;
    if (low == CLAIM_LINK)
        return high == CLAIM_LINK || (high >= CLAIM_HOUSE && high < CLAIM_LEVER);
    return low == CLAIM_FIGHT && high <= CLAIM_START;
}

static const char *rule_between(const Feature *earlier, const Feature *later) {
    if (feature_is_link(earlier) || feature_is_link(later))
        return claim_of(earlier) == claim_of(later) ? "can hold only one link"
                                                    : "a link cannot stand before a house";
    if (claim_of(later) >= CLAIM_HOUSE)
        return "a house needs its wall to itself";
    return earlier->kind == later->kind ? "can hold only one fight" : "play cannot begin in a fight";
}

static bool are_rivals(const Feature *earlier, const Feature *later, Cell cell) {
    return earlier->difficulties & later->difficulties && contend(claim_of(earlier), claim_of(later)) &&
           feature_covers(earlier, cell);
}

static void report_rival(const GPtrArray *features, const Feature *later, Cell cell,
                         Diagnostics *diagnostics) {
    if (diagnostics_count_if_full(diagnostics, CODE_STRUCTURE))
        return;
    guint index = 0;
    while (!are_rivals(feature_at(features, index), later, cell))
        index++;
    const Feature *earlier = feature_at(features, index);
    origin_report(&later->origin, diagnostics, CODE_STRUCTURE,
                  "the cell %d,%d already has the <%s> on line %d, and %s: move one", cell.x, cell.y,
                  feature_names[earlier->kind], earlier->origin.line, rule_between(earlier, later));
}

static bool is_contested(const Claims *claims, const Feature *feature, int cell) {
    for (Claim other = 0; other < CLAIM_COUNT; other++)
        if (claims->taken[other] && claims->taken[other][cell] & feature->difficulties &&
            contend(other, claim_of(feature)))
            return true;
    return false;
}

static void claim_cells(const GPtrArray *features, const Feature *feature, Claims *claims,
                        Diagnostics *diagnostics) {
    DifficultySet **taken = &claims->taken[claim_of(feature)];
    if (!*taken)
        *taken = g_new0(DifficultySet, (size_t)claims->width * (size_t)claims->height);
    bool is_reported = false;
    for (CellWalk walk = {0}; feature_next_cell(feature, &walk);) {
        int cell = walk.cell.y * claims->width + walk.cell.x;
        if (!is_reported && is_contested(claims, feature, cell)) {
            report_rival(features, feature, walk.cell, diagnostics);
            is_reported = true;
        }
        (*taken)[cell] |= feature->difficulties;
    }
}

static void report_second_start(const GPtrArray *features, const Feature *start, Diagnostics *diagnostics) {
    if (diagnostics_count_if_full(diagnostics, CODE_STRUCTURE))
        return;
    guint index = 0;
    while (feature_at(features, index)->kind != FEATURE_START ||
           !(feature_at(features, index)->difficulties & start->difficulties))
        index++;
    origin_report(&start->origin, diagnostics, CODE_STRUCTURE,
                  "this map already has its <start>, on line %d: delete one",
                  feature_at(features, index)->origin.line);
}

void clashes_check_cells(const GPtrArray *features, int width, int height, Diagnostics *diagnostics) {
    Claims claims = {.width = width, .height = height};
    DifficultySet started = 0;
    for (guint i = 0; i < features->len; i++) {
        const Feature *feature = feature_at(features, i);
        if (feature->kind == FEATURE_START) {
            if (started & feature->difficulties)
                report_second_start(features, feature, diagnostics);
            started |= feature->difficulties;
        }
        if (claim_of(feature) != CLAIM_NONE && feature->area_count > 0)
            claim_cells(features, feature, &claims, diagnostics);
    }
    for (Claim claim = 0; claim < CLAIM_COUNT; claim++)
        g_free(claims.taken[claim]);
}

void clashes_check_default_start(const Map *map, Diagnostics *diagnostics) {
    DifficultySet started = 0;
    for (int i = 0; i < map_feature_count(map); i++)
        if (map_feature(map, i)->kind == FEATURE_START)
            started |= map_feature(map, i)->difficulties;
    for (int i = 0; i < map_feature_count(map); i++) {
        const Feature *fight = map_feature(map, i);
        if (fight->kind == FEATURE_FIGHT && fight->difficulties & ~started &&
            feature_covers(fight, map->start.cell))
            origin_report(&fight->origin, diagnostics, CODE_STRUCTURE,
                          "with no <start>, play begins at %d,%d, and it cannot begin in a fight: move this, "
                          "or add a <start>",
                          map->start.cell.x, map->start.cell.y);
    }
}
