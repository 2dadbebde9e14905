#include "generate/grower.h"
#include "generate/tunnels.h"
#include "topics.h"

static Grower *grown(uint64_t seed, GrowthOrder growth) {
    Grower *grower = grower_create(&(Recipe){.seed = seed, .width = 48, .height = 48, .growth = growth}, 1);
    while (grower_step(grower))
        continue;
    return grower;
}

static void test_a_step_adds_one_joined_room(void) {
    g_autoptr(Grower) grower = grower_create(&(Recipe){.seed = 3, .width = 32, .height = 32}, 1);
    const Plan *plan = grower->plan;
    for (int rooms = 2; grower_step(grower); rooms++) {
        g_assert_cmpint(plan_room_count(plan), ==, rooms);
        g_autofree int *distances = plan_distances(plan, grower->plan->map->start.cell);
        for (int i = 0; i < plan_area(plan); i++)
            g_assert_cmpint(distances[i] != OUT_OF_REACH, ==, plan->tiles[i].room != NO_ROOM);
    }
    g_assert_cmpint(plan_room_count(plan), >, 15);
    g_assert_false(grower_step(grower));
}

static void test_two_sides_in_five_are_skipped(void) {
    enum { SEEDS = 1000, SIDES = 3 };
    int buds = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Grower) grower = grower_create(&(Recipe){.seed = seed, .width = 8, .height = 8}, 1);
        buds += (int)grower->buds.length;
    }
    g_assert_cmpint(ABS(100 - 100 * buds / (SIDES * SEEDS) - SKIP_PERCENT), <=, 3);
}

static int longest_walk(const Grower *grower) {
    g_autofree int *distances = plan_distances(grower->plan, grower->plan->map->start.cell);
    int longest = 0;
    for (int room = 0; room < plan_room_count(grower->plan); room++)
        longest = MAX(longest, plan_distance(grower->plan, distances, room));
    return longest;
}

static void test_a_stack_snakes(void) {
    int walks[GROWTH_COUNT] = {0};
    for (int seed = 0; seed < 40; seed++) {
        g_autoptr(Grower) grower = grown(seed / GROWTH_COUNT, seed % GROWTH_COUNT);
        walks[grower->growth] += longest_walk(grower);
    }
    g_test_message("queue %d, stack %d", walks[GROWTH_QUEUE] / 20, walks[GROWTH_STACK] / 20);
    g_assert_cmpint(walks[GROWTH_STACK], >, walks[GROWTH_QUEUE] * 13 / 10);
}

static void test_tunnels_make_loops(void) {
    for (int seed = 0; seed < 10; seed++) {
        g_autoptr(Grower) grower = grown(seed, seed % GROWTH_COUNT);
        Plan *plan = grower->plan;
        g_assert_cmpint(plan->doorways->len, ==, plan_room_count(plan) - 1);
        g_autofree int *distances = plan_distances(plan, grower->plan->map->start.cell);
        tunnels_dig_loops(plan, &grower->rng, distances, plan_room_count(plan) - 1);
        g_assert_cmpint(plan->doorways->len, >=, plan_room_count(plan) + 3);
        g_assert_cmpint(plan_room(plan, plan_room_count(plan) - 1)->doorway_count, ==, 1);
    }
}

void add_growth_tests(void) {
    g_test_add_func("/growth/a-step-adds-one-joined-room", test_a_step_adds_one_joined_room);
    g_test_add_func("/growth/two-sides-in-five-are-skipped", test_two_sides_in_five_are_skipped);
    g_test_add_func("/growth/a-stack-snakes", test_a_stack_snakes);
    g_test_add_func("/growth/tunnels-make-loops", test_tunnels_make_loops);
}
