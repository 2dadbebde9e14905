#include "view/guise.h"

#include <math.h>

static const Monster *leader_of(const Feature *placing) {
    return placing && placing->band ? placing->band->rows[0][0] : NULL;
}

// A side picture faces left.
static void turn_to_eye(Guise *guise, const Monster *monster, double facing_from_sight) {
    double turn = remainder(facing_from_sight, 360);
    const Surface *view = fabs(turn) < 45 ? monster->back_picture : NULL;
    if (fabs(turn) >= 45 && fabs(turn) <= 135)
        view = monster->side_picture;
    guise->picture = view ? view : monster->picture;
    guise->is_mirrored = view && view == monster->side_picture && turn > 0;
}

Guise guise_of(const Actor *actor, double yaw) {
    const ActorKind *kind = actor->kind;
    const Feature *placing = actor->placing;
    const Monster *monster = leader_of(placing);
    Guise guise = {.picture = kind->picture, .hover = MAN_HEIGHT * (float)kind->hover / 100};
    int size = kind->size;
    if (actor->is_emptied && kind->open_picture) {
        guise.picture = kind->open_picture;
    } else if (placing && placing->picture) {
        guise.picture = placing->picture;
    } else if (monster && !kind->picture) {
        turn_to_eye(&guise, monster, direction_angle(actor->pose.facing) - yaw);
        size = size * monster->size / 100;
    }
    guise.height = MAN_HEIGHT * (float)(placing && placing->size > 0 ? placing->size : size) / 100;
    return guise;
}

static void add_kind(GPtrArray *kinds, const ActorKind *kind) {
    if (kind && !g_ptr_array_find(kinds, kind, NULL))
        g_ptr_array_add(kinds, (void *)kind);
}

// Those that are placed, and all that they may bring into being.
static GPtrArray *kinds_on_map(const Map *map) {
    GPtrArray *kinds = g_ptr_array_new();
    for (int i = 0; i < map_feature_count(map); i++)
        add_kind(kinds, map_feature(map, i)->actor);
    for (guint i = 0; i < kinds->len; i++) {
        const ActorKind *kind = g_ptr_array_index(kinds, i);
        add_kind(kinds, kind->spawns);
        add_kind(kinds, kind->leaves);
    }
    return kinds;
}

static bool is_modders(const Surface *picture) {
    return picture && picture->is_modders;
}

void guises_on_map(const Map *map, GPtrArray *pictures) {
    g_autoptr(GPtrArray) kinds = kinds_on_map(map);
    for (int i = 0; map->rules && i < rules_count(map->rules, DEFINES_ACTOR); i++) {
        const ActorKind *kind = rules_get(map->rules, DEFINES_ACTOR, i);
        if (is_modders(kind->picture) || is_modders(kind->open_picture))
            add_kind(kinds, kind);
    }
    for (guint i = 0; i < kinds->len; i++) {
        const ActorKind *kind = g_ptr_array_index(kinds, i);
        g_ptr_array_add(pictures, (void *)kind->picture);
        g_ptr_array_add(pictures, (void *)kind->open_picture);
    }
    for (int i = 0; i < map_feature_count(map); i++) {
        const Monster *monster = map_feature(map, i)->actor ? leader_of(map_feature(map, i)) : NULL;
        if (!monster)
            continue;
        g_ptr_array_add(pictures, (void *)monster->picture);
        g_ptr_array_add(pictures, (void *)monster->side_picture);
        g_ptr_array_add(pictures, (void *)monster->back_picture);
    }
}
