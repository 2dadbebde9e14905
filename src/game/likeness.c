#include "game/likeness.h"

Digest likeness_of_map(const Map *map) {
    return digest_bytes(digest_number(DIGEST_OF_NOTHING, map->width), map->faces, map_cell_count(map));
}

// By their names, so that a later release may add to them.
static Digest digest_traits(Digest digest, const Traits *traits) {
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits->of[trait])
            digest = digest_number(digest_text(digest, trait_def(trait)->name), traits->of[trait]);
    return digest;
}

static Digest likeness_of_item(const Item *item) {
    Digest digest = digest_text(digest_text(DIGEST_OF_NOTHING, slot_names[item->slot]), item->icon);
    return digest_traits(digest_number(digest, item->price), &item->traits);
}

static Digest likeness_of_class(const Class *class) {
    return digest_traits(digest_traits(DIGEST_OF_NOTHING, &class->first), &class->last);
}

static Digest likeness_of_status(const Status *status) {
    return digest_traits(digest_text(DIGEST_OF_NOTHING, status->icon), &status->traits);
}

static Digest likeness_of_monster(const Monster *monster) {
    return digest_traits(digest_number(DIGEST_OF_NOTHING, monster->experience),
                         &monster->traits[COMBAT_NORMAL]);
}

Digest likeness_of_definition(Defines kind, const Definition *definition) {
    switch (kind) {
    case DEFINES_ITEM:
        return likeness_of_item((const Item *)definition);
    case DEFINES_CLASS:
        return likeness_of_class((const Class *)definition);
    case DEFINES_STATUS:
        return likeness_of_status((const Status *)definition);
    case DEFINES_MONSTER:
        return likeness_of_monster((const Monster *)definition);
    case DEFINES_PORTRAIT:
        return digest_text(DIGEST_OF_NOTHING, ((const Portrait *)definition)->picture->name);
    default:
        return 0;
    }
}

static void settle(GArray *milestones, int flag, bool is_key, Place place) {
    Milestone *milestone = &g_array_index(milestones, Milestone, flag);
    if (milestone->place.map < 0 && (milestone->kind == MILESTONE_KEY) == is_key)
        milestone->place = place;
}

static void add_feature(GArray *milestones, const Feature *feature, Place place) {
    if (feature->kind == FEATURE_GATE)
        settle(milestones, feature->needs, false, place);
    for (int i = 0; i < feature->change_count; i++)
        settle(milestones, feature->changes[i].flag, true, place);
    if (feature->kind == FEATURE_FIGHT)
        g_array_append_vals(milestones, &(Milestone){MILESTONE_FIGHT, feature->name, -1, place}, 1);
}

GArray *world_milestones(const World *world) {
    GArray *milestones = g_array_new(FALSE, FALSE, sizeof(Milestone));
    for (int i = 0; i < world_flag_count(world); i++) {
        const Flag *flag = world_flag(world, i);
        Milestone milestone = {flag->is_key ? MILESTONE_KEY : MILESTONE_GATE, flag->name, i, {.map = -1}};
        g_array_append_val(milestones, milestone);
    }
    for (int map = 0; map < world_map_count(world); map++) {
        for (int i = 0; i < map_feature_count(world_map(world, map)); i++) {
            const Feature *feature = map_feature(world_map(world, map), i);
            if (feature->area_count > 0)
                add_feature(milestones, feature, (Place){map, feature->areas[0].first});
        }
    }
    return milestones;
}
