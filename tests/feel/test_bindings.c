#include "input/bindings.h"
#include "topics.h"

#include <glib.h>

static void test_no_default_displaces_another(void) {
    Bindings bindings = bindings_default();
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        const ActionDef *def = action_def(action);
        for (int i = 0; i < ACTION_MAX_DEFAULTS && def->defaults[i]; i++)
            g_assert_cmpint(bindings_action(&bindings, def->context, def->defaults[i]), ==, action);
    }
}

static void test_other_devices_and_menus_are_left_alone(void) {
    Bindings bindings = bindings_default();
    g_assert_true(bindings_rebind(&bindings, ACTION_FORWARD, CONTROL_S));
    g_assert_cmpint(bindings.exploring[CONTROL_S], ==, ACTION_FORWARD);
    g_assert_cmpint(bindings.exploring[CONTROL_W], ==, ACTION_NONE);
    g_assert_cmpint(bindings.exploring[CONTROL_PAD_DPAD_UP], ==, ACTION_FORWARD);
    g_assert_cmpint(bindings.exploring[CONTROL_DOWN], ==, ACTION_BACK);
    g_assert_cmpint(bindings.in_menus[CONTROL_S], ==, ACTION_DOWN);
}

static void test_last_key_is_swapped(void) {
    Bindings bindings = bindings_default();
    g_assert_true(bindings_rebind(&bindings, ACTION_STRAFE_LEFT, CONTROL_D));
    g_assert_cmpint(bindings.exploring[CONTROL_D], ==, ACTION_STRAFE_LEFT);
    g_assert_cmpint(bindings.exploring[CONTROL_A], ==, ACTION_STRAFE_RIGHT);
}

static unsigned devices_of(const Bindings *bindings, Action action) {
    unsigned devices = 0;
    for (Control control = CONTROL_NONE; (control = bindings_next(bindings, action, control));) {
        devices |= 1U << control_device(control);
        if (action_def(action)->context == CONTEXT_ANY)
            g_assert_cmpint(bindings->exploring[control], ==, bindings->in_menus[control]);
    }
    return devices;
}

static void test_no_action_is_ever_stranded(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    Bindings bindings = bindings_default();
    int refusals = 0;
    for (int i = 0; i < 1000; i++) {
        Action action = g_rand_int_range(random, ACTION_NONE + 1, ACTION_COUNT);
        Control control = g_rand_int_range(random, CONTROL_NONE + 1, CONTROL_COUNT);
        Bindings before = bindings;
        if (bindings_rebind(&bindings, action, control)) {
            g_assert_cmpint(bindings_action(&bindings, action_def(action)->context, control), ==, action);
        } else {
            g_assert_cmpmem(&bindings, sizeof bindings, &before, sizeof before);
            refusals++;
        }
        for (Action other = ACTION_NONE + 1; other < ACTION_COUNT; other++)
            g_assert_cmpuint(devices_of(&before, other) & ~devices_of(&bindings, other), ==, 0);
    }
    g_assert_cmpint(refusals, >, 0);
}

// Each action's controls are gathered apart, as the Settings screen lists them.
static void assert_no_key_is_shared(const Bindings *bindings) {
    unsigned taken[CONTROL_COUNT] = {0};
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        for (Control control = CONTROL_NONE; (control = bindings_next(bindings, action, control));) {
            g_assert_cmpuint(taken[control] & action_def(action)->context, ==, 0);
            taken[control] |= action_def(action)->context;
        }
    }
}

static void rebind_at_random(void (*check)(const Bindings *bindings)) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    Bindings bindings = bindings_default();
    for (int i = 0; i < 1500; i++) {
        Action action = g_rand_int_range(random, ACTION_NONE + 1, ACTION_COUNT);
        bindings_rebind(&bindings, action, g_rand_int_range(random, CONTROL_NONE + 1, CONTROL_COUNT));
        check(&bindings);
    }
}

static void test_two_actions_never_share_a_key(void) {
    rebind_at_random(assert_no_key_is_shared);
}

static void assert_menus_are_in_reach(const Bindings *bindings) {
    static const struct {
        Action action;
        Control controls[4];
    } kept[] = {{ACTION_MENU, {CONTROL_ESCAPE, CONTROL_MOUSE_RIGHT, CONTROL_PAD_START}},
                {ACTION_CANCEL, {CONTROL_ESCAPE, CONTROL_MOUSE_RIGHT, CONTROL_PAD_B}},
                {ACTION_CONFIRM, {CONTROL_ENTER, CONTROL_PAD_A}},
                {ACTION_CLICK, {CONTROL_MOUSE_LEFT}},
                {ACTION_UP, {CONTROL_UP, CONTROL_PAD_DPAD_UP}},
                {ACTION_DOWN, {CONTROL_DOWN, CONTROL_PAD_DPAD_DOWN}},
                {ACTION_LEFT, {CONTROL_LEFT, CONTROL_PAD_DPAD_LEFT}},
                {ACTION_RIGHT, {CONTROL_RIGHT, CONTROL_PAD_DPAD_RIGHT}}};
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        for (const Control *control = kept[i].controls; *control; control++)
            g_assert_true(bindings_has(bindings, kept[i].action, *control));
}

static void test_menus_stay_in_reach(void) {
    rebind_at_random(assert_menus_are_in_reach);
}

static void test_control_names(void) {
    for (Control control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++)
        g_assert_cmpint(control_find(control_name(control)), ==, control);
    g_assert_cmpint(control_find("Page-UP"), ==, CONTROL_PAGE_UP);
    g_assert_cmpint(control_find("any"), ==, CONTROL_NONE);
}

void add_bindings_tests(void) {
    g_test_add_func("/bindings/no-default-displaces-another", test_no_default_displaces_another);
    g_test_add_func("/bindings/other-devices-and-menus-are-left-alone",
                    test_other_devices_and_menus_are_left_alone);
    g_test_add_func("/bindings/last-key-is-swapped", test_last_key_is_swapped);
    g_test_add_func("/bindings/no-action-is-ever-stranded", test_no_action_is_ever_stranded);
    g_test_add_func("/bindings/two-actions-never-share-a-key", test_two_actions_never_share_a_key);
    g_test_add_func("/bindings/menus-stay-in-reach", test_menus_stay_in_reach);
    g_test_add_func("/bindings/control-names", test_control_names);
}
