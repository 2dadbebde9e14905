#include "prove/blame.h"

#include "game/move.h"
#include "prove/deed.h"
#include "prove/landmarks.h"
#include "prove/rescue.h"

#include <string.h>

typedef struct {
    const Search *search;
    const Spread *safe;
    int region; // where the route ends
    const Route *route;
    Place from;
    Direction direction;
    Move move;
} Scene;

typedef struct {
    Origin origin;
    char *deed;         // completes "once the party ..."
    const char *remedy; // NULL to leave it to what the party lacks
} Culprit;

// A fight that is won acts as one.
static bool is_plate(const Feature *feature) {
    return feature->kind == FEATURE_PLATE || (feature->kind == FEATURE_FIGHT && feature->change_count > 0);
}

// Opening a gate can do harm too, when it puts the gate out of step with another on the same lever.
static bool blame_plate(const Scene *scene, Culprit *culprit) {
    int lack = rescue_guess(scene->search, scene->safe, scene->region, scene->route->flags_after);
    const Feature *worst = NULL;
    int worst_flag = 0;
    int worst_harm = 0;
    for (guint i = 0; i < scene->move.acts->len; i++) {
        const Feature *plate = g_ptr_array_index(scene->move.acts, i);
        for (int j = 0; is_plate(plate) && j < plate->change_count; j++) {
            int flag = plate->changes[j].flag;
            bool is_open = scene->route->flags_after[flag];
            int harm = is_open == scene->route->flags_before[flag] ? 0 : 1 + !is_open + (flag == lack);
            if (harm > worst_harm && !world_flag(scene->search->dungeon->world, flag)->is_key) {
                worst = plate;
                worst_flag = flag;
                worst_harm = harm;
            }
        }
    }
    if (!worst)
        return false;
    g_autofree char *gate = name_flag(scene->search->dungeon, worst_flag);
    *culprit =
        (Culprit){worst->origin,
                  g_strdup_printf("%s, which %s the gate %s",
                                  worst->kind == FEATURE_FIGHT ? "passes this fight" : "steps on this plate",
                                  scene->route->flags_after[worst_flag] ? "opens" : "shuts", gate),
                  "add a switch or a plate that undoes it, or move this one"};
    return true;
}

static const Feature *find(Standings here, bool (*suits)(const Feature *)) {
    for (; here.first < here.end; here.first++)
        if (suits(here.first->feature))
            return here.first->feature;
    return NULL;
}

static Culprit blame_link(const Scene *scene, const Feature *link) {
    g_autofree char *to = name_place(scene->search->dungeon, link->to);
    const char *deed = link->kind == FEATURE_STAIRS ? "takes these stairs"
                       : link->kind == FEATURE_PIT  ? "falls down this pit"
                                                    : "steps on this teleporter";
    return (Culprit){link->origin, g_strdup_printf("%s to %s", deed, to), NULL};
}

static bool faces(const Feature *face, Cell cell, Direction side) {
    return face->side == side && feature_covers(face, cell);
}

// The <face> that makes the edge one-way, or else its glyph: a cell's west edge, then its south.
static Origin origin_of_edge(const Scene *scene) {
    const Dungeon *dungeon = scene->search->dungeon;
    const Map *map = world_map(dungeon->world, scene->from.map);
    Cell here = scene->from.cell;
    Cell there = scene->move.entered.cell;
    Direction way = scene->direction;
    for (int i = map_feature_count(map) - 1; i >= 0; i--) {
        const Feature *face = map_feature(map, i);
        if (face->kind == FEATURE_FACE && feature_exists(face, dungeon->difficulty) &&
            ((map_face(map, here, way) == FACE_WALL && faces(face, here, way)) ||
             faces(face, there, direction_opposite(way))))
            return face->origin;
    }
    Cell owner = way == DIRECTION_WEST || way == DIRECTION_SOUTH ? here : there;
    Origin origin = map->row_origins[owner.y];
    origin.caret = 2 * owner.x + (direction_dy(way) != 0);
    origin.column += origin.caret;
    if (origin.caret >= ROW_EXCERPT_LENGTH)
        origin.excerpt = NULL;
    return origin;
}

static Culprit blame_edge(const Scene *scene) {
    const Dungeon *dungeon = scene->search->dungeon;
    g_autofree char *from = name_place(dungeon, scene->from);
    Face face = map_face(dungeon_map(dungeon, scene->from.map), scene->from.cell, scene->direction);
    return (Culprit){origin_of_edge(scene),
                     g_strdup_printf("goes %s from %s through this one-way %s",
                                     direction_name(scene->direction), from,
                                     face == FACE_OPEN ? "wall" : "door"),
                     NULL};
}

static bool changes_on_entry(const Feature *feature) {
    return is_plate(feature) || (feature->promise && deed_is_forced(feature));
}

// The step itself is harmless, but a step back sets off the link or the plate that the party was standing on.
static Culprit blame_cell_left(const Scene *scene) {
    const Map *map = dungeon_map(scene->search->dungeon, scene->from.map);
    const Feature *link = find(map_standing(map, scene->from.cell), feature_is_link);
    const Feature *feature = link ? link : find(map_standing(map, scene->from.cell), changes_on_entry);
    return (Culprit){feature->origin,
                     g_strdup_printf("steps %s off this %s, which it cannot step back on unharmed",
                                     direction_name(scene->direction),
                                     feature->kind == FEATURE_STAIRS ? "staircase" : name_kind(feature)),
                     "move it to a cell of its own, or add another way back"};
}

static Culprit find_culprit(const Scene *scene) {
    const Map *map = dungeon_map(scene->search->dungeon, scene->from.map);
    const Feature *link = find(map_standing(map, scene->move.entered.cell), feature_is_link);
    bool is_one_way =
        !link && map_face(map, scene->move.entered.cell, direction_opposite(scene->direction)) == FACE_WALL;
    const Route *route = scene->route;
    bool has_changes =
        memcmp(route->flags_before, route->flags_after, world_flag_count(scene->search->dungeon->world)) != 0;
    bool was_place_safe = has_changes && (link || is_one_way) &&
                          rescue_is_needless(scene->search, scene->safe, scene->region, route->flags_before);
    Culprit culprit;
    if ((was_place_safe || !(link || is_one_way)) && blame_plate(scene, &culprit))
        return culprit;
    if (link)
        return blame_link(scene, link);
    return is_one_way ? blame_edge(scene) : blame_cell_left(scene);
}

static void add_lack(GString *sentence, const Dungeon *dungeon, const Proof *proof, int lack) {
    g_autofree char *name = name_flag(dungeon, lack);
    bool is_key = world_flag(dungeon->world, lack)->is_key;
    g_string_append_printf(sentence, is_key ? " without the key %s" : " while the gate %s is shut", name);
    Opener opener = find_opener(dungeon, proof, lack);
    if (!opener.feature)
        return;
    g_autofree char *where = name_place(dungeon, opener.place);
    g_string_append_printf(sentence, " (the %s lies at %s)", name_kind(opener.feature), where);
}

Blame blame_route(const Search *search, const Spread *safe, const Proof *proof, const Route *route) {
    Scene scene = {.search = search,
                   .safe = safe,
                   .region = search->regions.of_node[route->last.arc.to],
                   .route = route,
                   .from = graph_place(&search->graph, route->last.from),
                   .direction = route->last.arc.direction,
                   .move = move_create()};
    // A throw can be thrown again and a chest only gives, so neither is ever to blame.
    const Feature *deed = rule_deed(graph_rule(&search->graph, route->last.arc.rule));
    if (!deed)
        (route->last.arc.kind == ARC_USE ? move_plan_use : move_plan_step)(&scene.move, search->dungeon,
                                                                           scene.from, scene.direction);
    Culprit culprit =
        deed ? (Culprit){deed->origin, g_strdup("sets off this script"), NULL} : find_culprit(&scene);
    int lack = culprit.remedy ? -1 : rescue_find(search, safe, scene.region, route->flags_after);
    GString *sentence = g_string_new(NULL);
    g_string_printf(sentence, "the party can never %s once it %s",
                    proof->winnable == WINNABLE_YES ? "win" : "get back to its start", culprit.deed);
    if (lack >= 0)
        add_lack(sentence, search->dungeon, proof, lack);
    const char *usual = lack >= 0 ? "add a way back, or bar this way until then" : "add a way back";
    g_string_append_printf(sentence, "; %s", culprit.remedy ? culprit.remedy : usual);
    g_free(culprit.deed);
    move_clear(&scene.move);
    return (Blame){culprit.origin, g_string_free(sentence, FALSE)};
}
