#include "app/nursery.h"
#include "made.h"
#include "topics.h"

#include <math.h>

static int rooms_of(const Nursery *nursery) {
    return plan_room_count(nursery->grower->plan);
}

static void test_steps_runs_and_pauses(void) {
    g_autoptr(Generator) generator = generator_of_game();
    g_autoptr(Nursery) nursery = nursery_create(generator, SOURCE_FOLDER, (Recipe){.seed = 2, .depth = 15});
    g_assert_false(nursery_advance(nursery, 10));
    g_assert_true(isinf(nursery_rest(nursery)));
    nursery_press(nursery, CONTROL_SPACE);
    g_assert_cmpint(rooms_of(nursery), ==, 2);
    nursery_press(nursery, CONTROL_ENTER);
    g_assert_true(nursery_advance(nursery, nursery_rest(nursery)));
    g_assert_cmpint(rooms_of(nursery), ==, 3);
    nursery_press(nursery, CONTROL_ENTER);
    g_assert_false(nursery_advance(nursery, 10));
    g_assert_cmpint(rooms_of(nursery), ==, 3);
    g_assert_false(nursery->wants_to_walk);
}

static void test_ends_with_the_floor_that_gen_prints(void) {
    g_autoptr(Generator) generator = generator_of_game();
    g_autoptr(Nursery) nursery = nursery_create(generator, SOURCE_FOLDER, (Recipe){.depth = 1});
    const Control keys[] = {CONTROL_LEFT,  CONTROL_RIGHT, CONTROL_SPACE,
                            CONTROL_RIGHT, CONTROL_TAB,   CONTROL_ENTER};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        nursery_press(nursery, keys[i]);
    g_assert_cmpint(rooms_of(nursery), ==, 1);
    while (!isinf(nursery_rest(nursery)))
        nursery_advance(nursery, nursery_rest(nursery));
    g_autofree char *printed =
        generate_world(generator, &(Recipe){.seed = 2, .depth = 1, .growth = GROWTH_STACK});
    g_assert_cmpstr(nursery->text, ==, printed);
    const Plan *plan = nursery->grower->plan;
    for (int i = 0; i < plan_area(plan); i++)
        g_assert_true(plan->tiles[i].room == NO_ROOM || nursery->survey.proof->maps[0].cells[i]);
    nursery_press(nursery, CONTROL_ENTER);
    g_assert_true(nursery->wants_to_walk);
}

void add_watch_tests(void) {
    g_test_add_func("/watch/steps-runs-and-pauses", test_steps_runs_and_pauses);
    g_test_add_func("/watch/ends-with-the-floor-that-gen-prints", test_ends_with_the_floor_that_gen_prints);
}
