#include "generate/grower.h"

#include "generate/depth.h"
#include "generate/dice.h"

enum {
    TRIES = 12,
    TRIES_ON_AXIS = 7,
    LONGEST_CORRIDOR = 12,
    MOST_SOWINGS = 6,
    FEWEST_ROOMS = 4,
    FULL_PERCENT = 50,
    TWIN_PERCENT = 65,
    BEND_PERCENT = 30,
    LARGEST_ROOM = 63,
    SMALLEST_ROOMY_FLOOR = 15 * 15,
};

const char *const growth_names[GROWTH_COUNT + 1] = {"queue", "stack"};

// A corridor and the room at its end, before either is dug.
typedef struct {
    Pose wall;
    Pose path[LONGEST_CORRIDOR];
    int length;
    Outline outline;
    Pose mouth;
} Shoot;

static int middle(int first, int last) {
    return (first + last) / 2;
}

// The outermost tile of the room along a line through `cell`.
static Pose wall_in_line(const Plan *plan, int room, Cell cell, Direction side) {
    Area bounds = plan_room(plan, room)->bounds;
    Pose wall = {cell, side};
    for (Pose probe = wall; area_holds(bounds, probe.cell); probe = pose_ahead(probe))
        if (plan_tile(plan, probe.cell)->room == room && plan_kind(plan, probe.cell) != TILE_PASSAGE)
            wall = probe;
    return wall;
}

Pose bud_wall(const Plan *plan, const Bud *bud) {
    const Room *room = plan_room(plan, bud->room);
    Outline outline = room->outline;
    int ahead = outline.shape == SHAPE_TEE ? outline.length - 1 : middle(0, outline.length - 1);
    return wall_in_line(plan, bud->room, outline_cell(outline, room->mouth, outline.width / 2, ahead),
                        bud->side);
}

static Pose any_wall(const Plan *plan, Bud *bud) {
    Area bounds = plan_room(plan, bud->room)->bounds;
    int x = dice_between(&bud->rng, bounds.first.x, bounds.last.x);
    int y = dice_between(&bud->rng, bounds.first.y, bounds.last.y);
    return wall_in_line(plan, bud->room, (Cell){x, y}, bud->side);
}

static void lengthen(Shoot *shoot, int count) {
    for (int i = 0; i < count; i++) {
        shoot->path[shoot->length++] = shoot->mouth;
        shoot->mouth = pose_ahead(shoot->mouth);
    }
}

static void bend(Shoot *shoot, int turn) {
    Pose *last = &shoot->path[shoot->length - 1];
    last->facing = direction_turned(last->facing, turn);
    shoot->mouth = pose_ahead(*last);
}

static void roll_corridor(Shoot *shoot, Bud *bud, int longest) {
    static const int weights[] = {2, 5, 5, 3, 2, 1};
    bool is_crossing = shoot->outline.shape == SHAPE_CROSSING;
    lengthen(shoot, rng_weighted(&bud->rng, weights, longest + 1) + is_crossing);
    if (shoot->length < 2 || !rng_percent(&bud->rng, BEND_PERCENT))
        return;
    int turn = rng_percent(&bud->rng, 50) != bud->is_mirrored ? 1 : -1;
    bend(shoot, turn);
    lengthen(shoot, dice_between(&bud->rng, 1, 3));
    if (rng_percent(&bud->rng, 50)) {
        bend(shoot, -turn);
        lengthen(shoot, dice_between(&bud->rng, 1, 2));
    }
}

static bool is_all_rock(const Plan *plan, Area area) {
    for (Cell cell = area.first; area_holds(area, cell); cell = area_next(area, cell))
        if (plan_kind(plan, cell) != TILE_ROCK)
            return false;
    return true;
}

static bool fits(const Plan *plan, const Shoot *shoot) {
    Area bounds = outline_bounds(shoot->outline, shoot->mouth);
    for (int i = 0; i < shoot->length; i++)
        if (plan_kind(plan, shoot->path[i].cell) != TILE_ROCK || area_holds(bounds, shoot->path[i].cell))
            return false;
    return is_all_rock(plan, bounds);
}

// Rock all round lets a room's shape be read on the map. It may share a wall only with the room that it opens
// from.
static bool stands_apart(const Plan *plan, const Shoot *shoot) {
    Area room = outline_bounds(shoot->outline, shoot->mouth);
    Area round = {{room.first.x - 1, room.first.y - 1}, {room.last.x + 1, room.last.y + 1}};
    int parent = shoot->length == 0 ? plan_tile(plan, shoot->wall.cell)->room : NO_ROOM;
    for (Cell cell = round.first; area_holds(round, cell); cell = area_next(round, cell))
        if (plan_is_open(plan, cell) &&
            (plan_tile(plan, cell)->room != parent || plan_kind(plan, cell) == TILE_PASSAGE))
            return false;
    for (int i = 0; i < shoot->length; i++)
        if (plan_is_hugged(plan, shoot->path[i]))
            return false;
    return true;
}

static int largest_room(const Plan *plan) {
    return CLAMP(plan_area(plan) / 7, 9, LARGEST_ROOM);
}

// Each try asks for less: a smaller room, a shorter corridor, and at last any place along the wall.
static bool find_shoot(const Plan *plan, Bud *bud, bool is_cramped, Shoot *shoot) {
    for (int try = 0; try < TRIES; try++) {
        Pose wall = try < TRIES_ON_AXIS ? bud_wall(plan, bud) : any_wall(plan, bud);
        int area = MAX(9, largest_room(plan) * (TRIES - try) / (TRIES - 2));
        *shoot = (Shoot){.wall = wall, .mouth = pose_ahead(wall)};
        shoot->outline = outline_roll(&bud->rng, plan->shape_counts, try < 2 ? 1 : MIN(area / 4, 9), area);
        roll_corridor(shoot, bud, try < TRIES / 2 ? 5 : 3);
        if (plan_suits_doorway(plan, wall) && plan_tile(plan, wall.cell)->room == bud->room &&
            fits(plan, shoot) && (is_cramped || stands_apart(plan, shoot)))
            return true;
    }
    return false;
}

static void push_bud(Grower *grower, Bud bud) {
    (grower->growth == GROWTH_STACK ? g_queue_push_head : g_queue_push_tail)(&grower->buds,
                                                                             g_memdup2(&bud, sizeof bud));
}

static void sow(Grower *grower, int room, bool is_mirrored) {
    Rng *rng = &grower->rng;
    Direction ahead = plan_room(grower->plan, room)->mouth.facing;
    if (plan_room(grower->plan, room)->outline.shape == SHAPE_CLOSET && grower->sowings == 0)
        return;
    Bud buds[3];
    bool skips[3];
    for (int i = 0; i < 3; i++) {
        buds[i] = (Bud){room, direction_turned(ahead, i - 1), dice_fork(rng), is_mirrored};
        skips[i] = rng_percent(rng, SKIP_PERCENT);
    }
    if (rng_percent(rng, TWIN_PERCENT)) {
        buds[2] = (Bud){room, buds[2].side, buds[0].rng, !is_mirrored};
        skips[2] = skips[0];
    }
    for (int i = 0, first = rng_below(rng, 3); i < 3; i++)
        if (!skips[(first + i) % 3])
            push_bud(grower, buds[(first + i) % 3]);
}

// False if the floor has had all the sowing that it should.
static bool sow_again(Grower *grower) {
    const Plan *plan = grower->plan;
    int most =
        MOST_SOWINGS + (plan->open_count * 100 < plan_area(plan) * FULL_PERCENT / 2) * 4 * MOST_SOWINGS;
    bool is_full = grower->sowings >= most || plan->open_count * 100 >= plan_area(plan) * FULL_PERCENT;
    if (is_full && plan_room_count(plan) >= FEWEST_ROOMS)
        return false;
    for (int room = 0; room < plan_room_count(plan); room++)
        sow(grower, room, false);
    grower->sowings++;
    return grower->sowings < 100 * MOST_SOWINGS;
}

// A small floor cannot afford rock between all its rooms.
static bool may_crowd(const Grower *grower) {
    return grower->sowings >= (plan_area(grower->plan) < SMALLEST_ROOMY_FLOOR ? 1 : MOST_SOWINGS + 1);
}

bool grower_step(Grower *grower) {
    Plan *plan = grower->plan;
    while (!g_queue_is_empty(&grower->buds) || sow_again(grower)) {
        g_autofree Bud *bud = g_queue_pop_head(&grower->buds);
        Shoot shoot;
        if (!bud || !find_shoot(plan, bud, may_crowd(grower), &shoot))
            continue;
        int room = plan_add_room(plan, shoot.outline, shoot.mouth);
        plan_connect(plan, shoot.wall, shoot.path, shoot.length, room);
        sow(grower, room, bud->is_mirrored);
        return true;
    }
    return false;
}

// On any side of the map, in the middle half of it.
static Pose roll_start(const Map *map, Rng *rng) {
    Direction facing = rng_below(rng, DIRECTION_COUNT);
    int across = direction_dx(facing) ? map->height : map->width;
    int along = dice_between(rng, across * 3 / 8, across * 5 / 8 - 1);
    int x = direction_dx(facing) > 0 ? 0 : map->width - 1;
    int y = direction_dy(facing) > 0 ? 0 : map->height - 1;
    return (Pose){direction_dx(facing) ? (Cell){x, along} : (Cell){along, y}, facing};
}

static void dig_entrance(Grower *grower) {
    Plan *plan = grower->plan;
    bool is_roomy = MIN(plan->map->width, plan->map->height) >= 3 * SMALLEST_FLOOR_SIDE;
    Outline outline = is_roomy ? (Outline){SHAPE_ROTUNDA, 5, 5} : (Outline){SHAPE_CHAMBER, 3, 3};
    if (is_roomy && rng_percent(&grower->rng, 50))
        outline = (Outline){SHAPE_CHAMBER, 5, 3};
    plan->map->start = roll_start(plan->map, &grower->rng);
    plan_add_room(plan, outline, pose_ahead(plan->map->start));
    plan_dig(plan, plan->map->start.cell, ENTRANCE_ROOM, TILE_PASSAGE);
    plan_open_way(plan, plan->map->start, FACE_OPEN);
    plan_tile(plan, plan->map->start.cell)->is_taken = true;
    sow(grower, ENTRANCE_ROOM, false);
}

Grower *grower_create(const Recipe *recipe, int depth) {
    Size size = depth_size_in(recipe, depth);
    Grower *grower = g_new(Grower, 1);
    *grower = (Grower){.plan = plan_create(size.width, size.height),
                       .growth = recipe->growth,
                       .buds = G_QUEUE_INIT,
                       .rng = depth_rng(recipe->seed, depth)};
    dig_entrance(grower);
    return grower;
}

void grower_destroy(Grower *grower) {
    if (!grower)
        return;
    plan_destroy(grower->plan);
    g_queue_clear_full(&grower->buds, g_free);
    g_free(grower);
}
