#include "game/character.h"
#include "generate/depth.h"
#include "made.h"
#include "support/process.h"
#include "support/suite.h"
#include "topics.h"

static void test_each_floor_is_larger(void) {
    for (int depth = 2; depth <= 900; depth++) {
        Size above = depth_size(depth - 1), size = depth_size(depth);
        g_assert_cmpint(size.width * size.height, >, above.width * above.height);
    }
    g_assert_cmpint(depth_size(DEEPEST_FLOOR).width, <=, LARGEST_FLOOR_SIDE);
}

// The names in every attribute that matches.
static GPtrArray *names_in(const char *text, const char *attribute) {
    g_autofree char *pattern = g_strdup_printf(" (?:%s)=\"([^\"]*)\"", attribute);
    g_auto(GStrv) parts = g_regex_split_simple(pattern, text, 0, 0);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 1; i < g_strv_length(parts); i += 2) {
        g_auto(GStrv) words = g_strsplit(parts[i], " ", -1);
        for (char **word = words; *word; word++)
            g_ptr_array_add(names, g_strdup(*word));
    }
    return names;
}

static void test_a_floor_is_worth_about_a_level(void) {
    const int depths[] = {1, 2, 3, 4, 5, 10, 23, 49};
    g_autoptr(Generator) generator = generator_of_game();
    for (size_t i = 0; i < G_N_ELEMENTS(depths); i++) {
        g_auto(Made) made = made_of(generator, (Recipe){.seed = i, .depth = depths[i]});
        g_autoptr(GPtrArray) names = names_in(made.text, "front|back");
        int experience = 0;
        for (guint j = 0; j < names->len; j++) {
            const Monster *monster = rules_find(&made.world->rules, DEFINES_MONSTER, names->pdata[j]);
            g_assert_cmpint(ABS(monster->level - depths[i]), <=, 2);
            experience += monster->experience;
        }
        g_assert_cmpint(100 * experience / experience_to_pass(depths[i]), >=, 75);
        g_assert_cmpint(100 * experience / experience_to_pass(depths[i]), <=, 175);
    }
}

static void test_no_monster_comes_early(void) {
    g_autoptr(Generator) generator = generator_of_game();
    int highest = 0;
    for (int depth = 4; depth <= 16; depth++) {
        g_auto(Made) made = made_of(generator, (Recipe){.seed = depth, .depth = depth});
        g_autoptr(GPtrArray) names = names_in(made.text, "base");
        for (guint i = 0; i < names->len; i++) {
            const Monster *base = rules_find(&made.world->rules, DEFINES_MONSTER, names->pdata[i]);
            highest = MAX(highest, base ? base->level : 0);
        }
        g_assert_cmpint(highest, <=, depth + 3);
    }
    g_assert_cmpint(highest, >, 8);
}

static void test_deep_monsters_keep_up_with_the_classes(void) {
    g_autoptr(Generator) generator = generator_of_game();
    g_auto(Made) made = made_of(generator, (Recipe){.depth = 30});
    const Rules *rules = &made.world->rules;
    g_autoptr(GPtrArray) names = names_in(made.text, "base");
    int count = 0;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *name = g_strconcat(names->pdata[i], "-30", NULL);
        const Monster *base = rules_find(rules, DEFINES_MONSTER, names->pdata[i]);
        const Monster *variant = rules_find(rules, DEFINES_MONSTER, name);
        if (!variant)
            continue;
        const int *before = base->traits[COMBAT_NORMAL].of, *after = variant->traits[COMBAT_NORMAL].of;
        // Whatever its base's level, it has over four times a soldier of the Gaol's force, and five times its
        // HP.
        g_assert_cmpint(MAX(after[TRAIT_MIGHT], after[TRAIT_WITS]), >, 4 * 17);
        g_assert_true(before[TRAIT_PLATED] ? after[TRAIT_HP] == before[TRAIT_HP] : after[TRAIT_HP] > 5 * 62);
        g_assert_cmpstr(variant->def.title, !=, base->def.title);
        count++;
    }
    g_assert_cmpint(count, >=, 3);
}

// On a map that holds only them, against the party that comes with the floor.
static void test_guardians_are_a_fair_fight(void) {
    const int depths[] = {1, 3, 5, 12, 30, 50};
    g_autoptr(Generator) generator = generator_of_game();
    g_autoptr(GRegex) map = g_regex_new("<map .*<fight at=\"G\"([^>]*>).*</map>", G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GString) orders = g_string_new("east\n");
    for (int round = 0; round < 30; round++)
        g_string_append(orders, "auto\n");
    for (size_t i = 0; i < G_N_ELEMENTS(depths); i++) {
        g_autofree char *text = generate_world(generator, &(Recipe){.seed = 1, .depth = depths[i]});
        g_autofree char *arena = g_regex_replace(
            map, text, -1, 0, "<map name='Pit'><walls>|_._</walls><fight at='1,0'\\1</map>", 0, NULL);
        scratch_write("arena.xml", arena);
        g_auto(Outcome) outcome =
            call_run(&(Call){.arguments = NAMES("run", "arena.xml"), .input = orders->str});
        assert_contains(outcome.out, "\"round\":2");
        assert_contains(outcome.out, "\"kind\":\"victory\"");
    }
}

static int mean_gear_price(const Generator *generator, int depth) {
    g_auto(Made) made = made_of(generator, (Recipe){.depth = depth, .width = 40, .height = 40});
    g_autoptr(GPtrArray) names = names_in(made.text, "spoils");
    int total = 0, count = 0;
    for (guint i = 0; i < names->len; i++) {
        const Item *item = rules_find(&made.world->rules, DEFINES_ITEM, names->pdata[i]);
        total += item->slot != SLOT_NONE ? item->price : 0;
        count += item->slot != SLOT_NONE;
    }
    g_assert_cmpint(count, >=, 3);
    return total / MAX(count, 1);
}

static void test_treasure_grows_dearer(void) {
    g_autoptr(Generator) generator = generator_of_game();
    int shallow = mean_gear_price(generator, 1), middling = mean_gear_price(generator, 10);
    g_assert_cmpint(middling, >, 3 * shallow);
    g_assert_cmpint(mean_gear_price(generator, 200), >, 2 * middling);
}

void add_depth_tests(void) {
    g_test_add_func("/depth/each-floor-is-larger", test_each_floor_is_larger);
    g_test_add_func("/depth/a-floor-is-worth-about-a-level", test_a_floor_is_worth_about_a_level);
    g_test_add_func("/depth/deep-monsters-keep-up", test_deep_monsters_keep_up_with_the_classes);
    g_test_add_func("/depth/guardians-are-a-fair-fight", test_guardians_are_a_fair_fight);
    g_test_add_func("/depth/no-monster-comes-early", test_no_monster_comes_early);
    g_test_add_func("/depth/treasure-grows-dearer", test_treasure_grows_dearer);
}
