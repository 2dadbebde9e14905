#include "ui/overlay_facts.h"

#include "base/text.h"

enum { MOST_FEATURES = 4, LONGEST_LIST = 200, LONGEST_FILE_NAME = 22 };

static void clear_fact(void *fact) {
    g_free(((Fact *)fact)->text);
    g_free(((Fact *)fact)->source);
}

static char *source_of(const Origin *origin) {
    g_autofree char *name = g_path_get_basename(origin->file);
    g_autofree char *file = text_printable(name);
    glong excess = g_utf8_strlen(file, -1) - LONGEST_FILE_NAME;
    return g_strdup_printf("%s%s:%d", excess > 0 ? "…" : "", g_utf8_offset_to_pointer(file, MAX(excess, 0)),
                           origin->line);
}

static void G_GNUC_PRINTF(4, 5)
    add(GArray *facts, const char *topic, const Origin *origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Fact fact = {topic, text_printable(text), origin ? source_of(origin) : NULL};
    g_array_append_val(facts, fact);
}

static char *describe(const World *world, Standing standing) {
    const Feature *feature = standing.feature;
    GString *text = g_string_new(feature_names[feature->kind]);
    if (feature_is_barrier(feature))
        g_string_append_printf(text, " “%s”", world_flag(world, feature->needs)->name);
    else if (feature->name || feature->service || feature->table)
        g_string_append_printf(text, " “%s”",
                               feature->name      ? feature->name
                               : feature->service ? feature->service->def.name
                                                  : feature->table->def.name);
    else if (feature->change_count > 0)
        g_string_append_printf(text, " “%s”%s", world_flag(world, feature->changes[0].flag)->name,
                               feature->change_count > 1 ? "…" : "");
    if (feature_is_link(feature))
        g_string_append_printf(text, " to %d,%d of %s", feature->to.cell.x, feature->to.cell.y,
                               world_map(world, feature->to.map)->name);
    if (feature->has_side)
        g_string_append_printf(text, ", %s", direction_name(standing.side));
    return g_string_free(text, FALSE);
}

static void add_features(GArray *facts, const Game *game, Cell cell) {
    Standings here = map_standing(game->map, cell);
    int count = here.first ? (int)(here.end - here.first) : 0;
    int listed = count > MOST_FEATURES ? MOST_FEATURES - 1 : count;
    for (int i = 0; i < listed; i++) {
        g_autofree char *text = describe(game->dungeon->world, here.first[i]);
        add(facts, NULL, &here.first[i].feature->origin, "%s", text);
    }
    if (count > listed)
        add(facts, NULL, NULL, "and %d more", count - listed);
}

// A dungeon's map has its faces applied, so this looks in the map as it was typed. The last one holds.
static const Origin *face_origin(const Game *game) {
    const Map *typed = world_map(game->dungeon->world, game->map->index);
    Cell cell = game->pose.cell;
    for (int i = map_feature_count(typed); i-- > 0;) {
        const Feature *face = map_feature(typed, i);
        if (face->kind != FEATURE_FACE || face->side != game->pose.facing ||
            !feature_exists(face, game->dungeon->difficulty))
            continue;
        if (feature_covers(face, cell))
            return &face->origin;
    }
    return NULL;
}

static const Origin *row_origin(const Map *map, Cell cell) {
    return map->row_origins ? &map->row_origins[cell.y] : NULL;
}

// An edge is typed as the west or the south of a cell; the north and east borders are not typed at all.
static void add_edge(GArray *facts, const Game *game) {
    static const char *const names[] = {
        [FACE_OPEN] = "open", [FACE_WALL] = "wall", [FACE_DOOR] = "door", [FACE_SECRET] = "secret door"};
    Direction side = game->pose.facing;
    Cell ahead = cell_toward(game->pose.cell, side);
    bool has_beyond = map_locate(game->map, &ahead);
    Face near = map_face(game->map, game->pose.cell, side);
    Face far = has_beyond ? map_face(game->map, ahead, direction_opposite(side)) : near;
    const Origin *origin = face_origin(game);
    if (!origin && (side == DIRECTION_WEST || side == DIRECTION_SOUTH))
        origin = row_origin(game->map, game->pose.cell);
    else if (!origin && has_beyond)
        origin = row_origin(game->map, ahead);
    if (far == near)
        add(facts, "Edge", origin, "%s", names[near]);
    else
        add(facts, "Edge", origin, "%s; %s from beyond", names[near], names[far]);
}

static void add_ahead(GArray *facts, const Game *game) {
    Cell ahead = cell_toward(game->pose.cell, game->pose.facing);
    if (!map_locate(game->map, &ahead)) {
        add(facts, "Ahead", NULL, "off the map");
        return;
    }
    const Origin *row = row_origin(game->map, ahead);
    add(facts, "Ahead", row, "%d,%d", ahead.x, ahead.y);
    add_features(facts, game, ahead);
}

// The count comes first, since a long list is cut short.
static void add_flags(GArray *facts, const Game *game, const char *topic, bool of_keys) {
    g_autoptr(GString) names = g_string_new(NULL);
    int set = 0;
    int all = 0;
    for (int i = 0; i < world_flag_count(game->dungeon->world); i++) {
        const Flag *flag = world_flag(game->dungeon->world, i);
        all += flag->is_key == of_keys;
        if (flag->is_key != of_keys || !game->flags[i])
            continue;
        if (names->len < LONGEST_LIST)
            g_string_append_printf(names, "%s%s", set == 0 ? ": " : ", ", flag->name);
        set++;
    }
    if (all > 0)
        add(facts, topic, NULL, "%d of %d %s%s", set, all, of_keys ? "held" : "open", names->str);
}

GArray *overlay_facts(const Game *game) {
    GArray *facts = g_array_new(FALSE, FALSE, sizeof(Fact));
    g_array_set_clear_func(facts, clear_fact);
    Pose party = game->pose;
    add(facts, "Map", &game->map->origin, "%s", game->map->name);
    add(facts, "Here", row_origin(game->map, party.cell), "%d,%d facing %s", party.cell.x, party.cell.y,
        direction_name(party.facing));
    add_features(facts, game, party.cell);
    add_edge(facts, game);
    add_ahead(facts, game);
    add_flags(facts, game, "Keys", true);
    add_flags(facts, game, "Gates", false);
    return facts;
}
