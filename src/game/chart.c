#include "game/chart.h"

Chart chart_of(const Game *game, int map, Automap detail) {
    return (Chart){.map = dungeon_map(game->dungeon, map),
                   .atlas = game->atlases[map],
                   .game = game,
                   .flags = game->flags,
                   .detail = detail};
}

Area chart_bounds(const Chart *chart) {
    if (chart->detail == AUTOMAP_OFF)
        return (Area){.last = {-1, -1}};
    return chart->atlas ? atlas_bounds(chart->atlas)
                        : (Area){.last = {chart->map->width - 1, chart->map->height - 1}};
}

Ground chart_ground(const Chart *chart, Cell cell) {
    if (chart->detail == AUTOMAP_OFF || (chart->atlas && !atlas_has_seen(chart->atlas, cell)))
        return GROUND_UNKNOWN;
    if (chart->reached && !chart->reached[map_index(chart->map, cell)])
        return GROUND_UNREACHABLE;
    bool is_dark = chart->detail == AUTOMAP_FULL && map_find(chart->map, cell, FEATURE_DARKNESS);
    return is_dark ? GROUND_DARK : GROUND_FLOOR;
}

static bool knows(const Chart *chart, Cell cell, Standing standing) {
    return !chart->atlas || atlas_knows_feature(chart->atlas, cell, standing);
}

// One face of an edge. What is not known of it is left out.
typedef struct {
    Face face;
    bool is_passed, has_lock, has_gate, is_shut;
} Side;

static Side side_of(const Chart *chart, Cell cell, Direction direction) {
    const Atlas *atlas = chart->atlas;
    if (atlas && !atlas_knows_face(atlas, cell, direction))
        return (Side){0};
    Side side = {.face = atlas ? atlas_face(atlas, cell, direction) : map_face(chart->map, cell, direction),
                 .is_passed = !atlas || atlas_has_passed(atlas, cell, direction)};
    for (Standings here = map_standing(chart->map, cell); here.first < here.end; here.first++) {
        if (here.first->side != direction || !knows(chart, cell, *here.first))
            continue;
        side.has_lock |= here.first->feature->kind == FEATURE_LOCK;
        side.has_gate |= here.first->feature->kind == FEATURE_GATE;
    }
    if (side.has_gate)
        side.is_shut = atlas ? atlas_gate_was_shut(atlas, cell, direction)
                             : gate_is_shut(chart->map, cell, direction, chart->flags);
    return side;
}

static bool leads_one_way(Side from, Side back) {
    return from.is_passed && from.face != FACE_WALL && back.face == FACE_WALL;
}

ChartEdge chart_edge(const Chart *chart, Cell cell, Direction side) {
    static const Symbol lines[] = {[FACE_OPEN] = SYMBOL_NONE,
                                   [FACE_WALL] = SYMBOL_WALL,
                                   [FACE_DOOR] = SYMBOL_DOOR,
                                   [FACE_SECRET] = SYMBOL_SECRET};
    if (chart->detail == AUTOMAP_OFF)
        return (ChartEdge){.line = SYMBOL_NONE};
    Cell beyond = cell_toward(cell, side);
    Side near = side_of(chart, cell, side);
    Side far = map_locate(chart->map, &beyond) ? side_of(chart, beyond, direction_opposite(side)) : (Side){0};
    ChartEdge edge = {.line = lines[MAX(near.face, far.face)],
                      .is_locked = chart->detail == AUTOMAP_FULL && (near.has_lock || far.has_lock),
                      .is_one_way = leads_one_way(near, far) || leads_one_way(far, near),
                      .way = leads_one_way(near, far) ? side : direction_opposite(side)};
    if (near.has_gate || far.has_gate)
        edge.line = near.is_shut || far.is_shut ? SYMBOL_GATE_SHUT : SYMBOL_GATE_OPEN;
    return edge;
}

// By what it does, so that a modder's kinds need no icons.
static Symbol symbol_of_actor(const ActorKind *kind, const Feature *placing, bool is_emptied) {
    static const Symbol chosen[] = {
        [MAPPED_AS_LANDMARK] = SYMBOL_STAR, [MAPPED_AS_LEVER] = SYMBOL_LEVER, [MAPPED_NOT] = SYMBOL_NONE};
    if (kind->mapped != MAPPED_AS_USUAL)
        return chosen[kind->mapped];
    if (kind_roams(kind))
        return SYMBOL_ROAMER;
    if (kind->is_solid || kind->is_liftable)
        return kind->is_liftable ? SYMBOL_POT : SYMBOL_OBSTACLE;
    if (kind->spawns || kind->gait == GAIT_FLY)
        return SYMBOL_FIRE;
    if (kind->heal > 0)
        return SYMBOL_CURE;
    if (kind->open_picture || kind->tool ||
        (placing && !placing->text && (placing->gold > 0 || placing->spoil_count > 0)))
        return is_emptied ? SYMBOL_NONE : SYMBOL_CHEST;
    return SYMBOL_PERSON;
}

typedef struct {
    SymbolSet icons;
    unsigned facings;
} Company;

static void add_to(Company *company, Symbol symbol, Direction facing) {
    company->icons |= symbol_bit(symbol);
    company->facings |= (unsigned)(symbol == SYMBOL_ROAMER || symbol == SYMBOL_FIRE) << facing;
}

static Company company_in(const Chart *chart, Cell cell) {
    Company company = {0};
    const Actor *actor = chart->game && chart->detail == AUTOMAP_FULL && chart_ground(chart, cell)
                             ? troupe_at(chart->game->troupes[chart->map->index], cell)
                             : NULL;
    for (; actor; actor = actor->next_here)
        if (actor->is_seen || !chart->atlas)
            add_to(&company, symbol_of_actor(actor->kind, actor->placing, actor->is_emptied),
                   actor->pose.facing);
    for (Standings here = map_standing(chart->map, cell); !chart->game && here.first < here.end; here.first++)
        if (here.first->feature->kind == FEATURE_ACTOR)
            add_to(&company, chart_symbol(chart, cell, *here.first), here.first->feature->facing);
    return company;
}

unsigned chart_facings(const Chart *chart, Cell cell) {
    return company_in(chart, cell).facings;
}

Symbol chart_symbol(const Chart *chart, Cell cell, Standing standing) {
    static const Symbol symbols[] = {
        [FEATURE_FIGHT] = SYMBOL_FIGHT,
        [FEATURE_KEY] = SYMBOL_KEY,
        [FEATURE_PLATE] = SYMBOL_PLATE,
        [FEATURE_GOAL] = SYMBOL_GOAL,
        [FEATURE_SIGN] = SYMBOL_SIGN,
        [FEATURE_TRAP] = SYMBOL_TRAP,
        [FEATURE_SPINNER] = SYMBOL_SPINNER,
        [FEATURE_STAIRS] = SYMBOL_STAIRS_DOWN,
        [FEATURE_TELEPORTER] = SYMBOL_TELEPORTER,
        [FEATURE_PIT] = SYMBOL_PIT,
        [FEATURE_SWITCH] = SYMBOL_LEVER,
    };
    const Feature *feature = standing.feature;
    if (chart->detail != AUTOMAP_FULL || !knows(chart, cell, standing))
        return SYMBOL_NONE;
    if (feature->kind == FEATURE_ACTOR && !chart->game)
        return symbol_of_actor(feature->actor, feature, false);
    if (feature->kind == FEATURE_HOUSE)
        return SYMBOL_GUILD + feature->service->kind;
    if (feature->kind > FEATURE_SWITCH ||
        (feature->kind == FEATURE_FIGHT && chart->game && !game_faces_fight(chart->game, feature)))
        return SYMBOL_NONE;
    if (feature->kind == FEATURE_KEY && chart->flags[feature->changes[0].flag])
        return SYMBOL_NONE;
    return feature->kind == FEATURE_STAIRS && feature->leads_up ? SYMBOL_STAIRS_UP : symbols[feature->kind];
}

SymbolSet chart_icons(const Chart *chart, Cell cell) {
    bool is_start = !chart->atlas && chart->map->index == 0 && cell_equal(cell, chart->map->start.cell);
    SymbolSet icons = is_start ? symbol_bit(SYMBOL_START) : 0;
    for (Standings here = map_standing(chart->map, cell); here.first < here.end; here.first++)
        icons |= symbol_bit(chart_symbol(chart, cell, *here.first));
    return icons | company_in(chart, cell).icons;
}

char *chart_name(const Chart *chart, Cell cell, Symbol symbol) {
    for (Standings here = map_standing(chart->map, cell); here.first < here.end; here.first++) {
        const Feature *feature = here.first->feature;
        if (feature->kind == FEATURE_STAIRS && feature->title &&
            chart_symbol(chart, cell, *here.first) == symbol)
            return g_strdup_printf("%c%s", g_ascii_toupper(*feature->title), feature->title + 1);
    }
    return g_strdup(symbol_label(symbol));
}

SymbolSet edge_symbols(ChartEdge edge) {
    return symbol_bit(edge.line) | symbol_bit(edge.is_locked ? SYMBOL_LOCK : SYMBOL_NONE) |
           symbol_bit(edge.is_one_way ? SYMBOL_ONE_WAY : SYMBOL_NONE);
}

Symbol ground_symbol(Ground ground) {
    return ground == GROUND_DARK          ? SYMBOL_DARKNESS
           : ground == GROUND_UNREACHABLE ? SYMBOL_UNREACHABLE
                                          : SYMBOL_NONE;
}

SymbolSet chart_all_symbols(const Chart *chart) {
    SymbolSet symbols = 0;
    Area bounds = chart_bounds(chart);
    for (Cell cell = bounds.first; cell.y <= bounds.last.y; cell.y++) {
        for (cell.x = bounds.first.x; cell.x <= bounds.last.x; cell.x++) {
            symbols |= symbol_bit(ground_symbol(chart_ground(chart, cell))) | chart_icons(chart, cell);
            for (int side = 0; side < DIRECTION_COUNT; side++)
                symbols |= edge_symbols(chart_edge(chart, cell, side));
        }
    }
    return symbols;
}
