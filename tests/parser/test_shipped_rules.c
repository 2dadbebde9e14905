// The promises that the game's own data makes to the player.
#include "support.h"
#include "topics.h"

enum { CLASS_COUNT = 9, FEWEST_LESSONS = 10, FEWEST_EVOCATIONS = 44 };

static World *load_game(void) {
    return load_sound(HALL(""));
}

// Fails with both names if another has had the same key. It takes the key.
static void assert_first_with(GHashTable *seen, char *key, const char *name) {
    const char *earlier = g_hash_table_lookup(seen, key);
    g_assert_cmpstr(earlier ? earlier : name, ==, name);
    g_hash_table_insert(seen, key, (void *)name);
}

static GHashTable *create_seen(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

// What it does, with no regard to sizes, chances, costs, elements or stats.
static char *shape_of(const Ability *ability) {
    GString *shape = g_string_new(NULL);
    g_string_printf(shape, "%d %d %d", ability->target, ability->is_quick, ability->winds_up);
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        if (ability->traits.of[trait] != 0)
            g_string_append_printf(shape, " %s", trait_def(trait)->name);
    for (int i = 0; i < ability->effect_count; i++) {
        const Effect *effect = &ability->effects[i];
        g_string_append_printf(shape, "; %d %d %d %d %d%d%d%d %s", effect->kind,
                               effect->has_target ? effect->target : ability->target, effect->when,
                               effect->per, effect->hits > 1, effect->pierce > 0, effect->critical > 0,
                               effect->drain > 0, effect->status ? effect->status->def.name : "");
    }
    return g_string_free(shape, FALSE);
}

static void assert_keeps_learning(const Class *class) {
    g_assert_cmpint(class->lesson_count, >=, FEWEST_LESSONS);
    int first_choices = 0;
    int early_lessons = 0;
    for (int i = 0; i < class->lesson_count; i++) {
        const Lesson *lesson = &class->lessons[i];
        first_choices += lesson->level == 1 && !ability_is_passive(lesson->ability);
        early_lessons += lesson->level == 2 || lesson->level == 3;
    }
    g_assert_cmpint(first_choices, >=, 2);
    g_assert_cmpint(early_lessons, >=, 1);
    g_assert_cmpint(class->lessons[class->lesson_count - 1].level, ==, LEVEL_OF_LAST_STATS);
}

static void test_nine_classes_keep_learning(void) {
    g_autoptr(World) world = load_game();
    g_assert_cmpint(rules_count(&world->rules, DEFINES_CLASS), ==, CLASS_COUNT);
    for (int i = 0; i < CLASS_COUNT; i++)
        assert_keeps_learning(rules_get(&world->rules, DEFINES_CLASS, i));
}

static void test_no_lesson_repeats_another_of_its_class(void) {
    g_autoptr(World) world = load_game();
    for (int i = 0; i < CLASS_COUNT; i++) {
        const Class *class = rules_get(&world->rules, DEFINES_CLASS, i);
        g_autoptr(GHashTable) seen = create_seen();
        for (int j = 0; j < class->lesson_count; j++)
            assert_first_with(seen, shape_of(class->lessons[j].ability), class->lessons[j].ability->def.name);
    }
}

static void test_each_class_has_its_own_chief_spur(void) {
    g_autoptr(World) world = load_game();
    g_autoptr(GHashTable) seen = create_seen();
    for (int i = 0; i < CLASS_COUNT; i++) {
        const Class *class = rules_get(&world->rules, DEFINES_CLASS, i);
        int chief = 0;
        for (int spur = 0; spur < SPUR_COUNT; spur++)
            if (class->spurs[spur] > class->spurs[chief])
                chief = spur;
        g_assert_cmpint(class->spurs[chief], >, 0);
        assert_first_with(seen, g_strdup(spur_names[chief]), class->def.name);
    }
}

static void test_every_weapon_and_shield_evokes(void) {
    g_autoptr(World) world = load_game();
    g_autoptr(GString) mute = g_string_new(NULL);
    for (int i = 0; i < rules_count(&world->rules, DEFINES_ITEM); i++) {
        const Item *item = rules_get(&world->rules, DEFINES_ITEM, i);
        if ((item->slot == SLOT_WEAPON || item->slot == SLOT_SHIELD) && !item->evocation)
            g_string_append_printf(mute, " %s", item->def.name);
    }
    g_assert_cmpstr(mute->str, ==, "");
}

static void test_evocations_differ_in_kind(void) {
    g_autoptr(World) world = load_game();
    g_autoptr(GHashTable) seen = create_seen();
    for (int i = 0; i < rules_count(&world->rules, DEFINES_ABILITY); i++) {
        const Ability *ability = rules_get(&world->rules, DEFINES_ABILITY, i);
        if (ability->is_evocation)
            assert_first_with(seen, shape_of(ability), ability->def.name);
    }
    g_assert_cmpuint(g_hash_table_size(seen), >=, FEWEST_EVOCATIONS);
}

static void test_some_class_can_wear_each_item(void) {
    g_autoptr(World) world = load_game();
    g_autoptr(GString) unfit = g_string_new(NULL);
    for (int i = 0; i < rules_count(&world->rules, DEFINES_ITEM); i++) {
        const Item *item = rules_get(&world->rules, DEFINES_ITEM, i);
        bool fits = !item->kind;
        for (int j = 0; j < CLASS_COUNT && !fits; j++) {
            const Class *class = rules_get(&world->rules, DEFINES_CLASS, j);
            fits = g_strv_contains(class->gear_kinds, item->kind);
        }
        if (!fits)
            g_string_append_printf(unfit, " %s", item->def.name);
    }
    g_assert_cmpstr(unfit->str, ==, "");
}

// `met` is a set of definitions. Whatever leads to one that is already in it can stop there.
static bool meet(GHashTable *met, const void *definition) {
    return definition && g_hash_table_add(met, (void *)definition);
}

static void meet_ability(GHashTable *met, const Ability *ability) {
    if (meet(met, ability))
        for (int i = 0; i < ability->effect_count; i++)
            if (ability->effects[i].kind == EFFECT_INFLICT)
                meet(met, ability->effects[i].status);
}

static void meet_item(GHashTable *met, const Item *item) {
    if (!meet(met, item))
        return;
    meet_ability(met, item->evocation);
    meet_ability(met, item->attack);
    meet_ability(met, item->use);
}

static void meet_monster(GHashTable *met, const Monster *monster) {
    if (!meet(met, monster))
        return;
    meet_ability(met, monster->attack);
    for (int i = 0; i < monster->tactic_count; i++)
        meet_ability(met, monster->tactics[i].ability);
    for (int i = 0; i < monster->drop_count; i++)
        meet_item(met, monster->drops[i].item);
}

static void meet_band(GHashTable *met, const Band *band) {
    for (int place = 0; band && place < MAX_FOES; place++)
        meet_monster(met, band->rows[place / FOES_IN_ROW][place % FOES_IN_ROW]);
}

static void meet_feature(GHashTable *met, const Rules *rules, const Feature *feature) {
    meet_band(met, feature->band);
    for (int i = 0; feature->table && i < feature->table->band_count; i++)
        meet_band(met, &feature->table->bands[i]);
    for (int i = 0; i < feature->spoil_count; i++)
        meet_item(met, feature->spoils[i].item);
    for (int i = 0; feature->script && i < rules_count(rules, DEFINES_ITEM); i++) {
        const Item *item = rules_get(rules, DEFINES_ITEM, i);
        g_autofree char *quoted = g_strdup_printf("\"%s\"", item->def.name);
        if (strstr(feature->script->source, quoted))
            meet_item(met, item);
    }
}

static void meet_town(GHashTable *met, const Rules *rules) {
    for (int i = 0; i < rules_count(rules, DEFINES_CLASS); i++) {
        const Class *class = rules_get(rules, DEFINES_CLASS, i);
        for (int j = 0; j < class->lesson_count; j++)
            meet_ability(met, class->lessons[j].ability);
    }
    for (int i = 0; i < rules_count(rules, DEFINES_SERVICE); i++) {
        const Service *service = rules_get(rules, DEFINES_SERVICE, i);
        for (int j = 0; j < service->ware_count; j++)
            meet_item(met, service->wares[j].item);
    }
}

static void test_the_player_can_meet_all_that_is_defined(void) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(World) world = world_load(SOURCE_FOLDER "/maps/campaign", SOURCE_FOLDER, NULL, diagnostics);
    const Rules *rules = &world->rules;
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    meet(met, rules->guarding);
    meet_town(met, rules);
    for (int map = 0; map < world_map_count(world); map++)
        for (int i = 0; i < map_feature_count(world_map(world, map)); i++)
            meet_feature(met, rules, map_feature(world_map(world, map), i));
    for (guint i = 0; i < world->scripts->len; i++)
        meet_feature(met, rules, g_ptr_array_index(world->scripts, i));

    const Defines kinds[] = {DEFINES_STATUS, DEFINES_ABILITY, DEFINES_ITEM, DEFINES_MONSTER};
    g_autoptr(GString) unmet = g_string_new(NULL);
    for (size_t k = 0; k < G_N_ELEMENTS(kinds); k++)
        for (int i = 0; i < rules_count(rules, kinds[k]); i++) {
            const Definition *definition = rules_get(rules, kinds[k], i);
            if (!g_hash_table_contains(met, definition))
                g_string_append_printf(unmet, " %s", definition->name);
        }
    g_assert_cmpstr(unmet->str, ==, "");
}

void add_shipped_rules_tests(void) {
    g_test_add_func("/shipped-rules/nine-classes-keep-learning", test_nine_classes_keep_learning);
    g_test_add_func("/shipped-rules/no-lesson-repeats-another", test_no_lesson_repeats_another_of_its_class);
    g_test_add_func("/shipped-rules/own-chief-spur", test_each_class_has_its_own_chief_spur);
    g_test_add_func("/shipped-rules/weapons-and-shields-evoke", test_every_weapon_and_shield_evokes);
    g_test_add_func("/shipped-rules/evocations-differ-in-kind", test_evocations_differ_in_kind);
    g_test_add_func("/shipped-rules/each-item-can-be-worn", test_some_class_can_wear_each_item);
    g_test_add_func("/shipped-rules/all-can-be-met", test_the_player_can_meet_all_that_is_defined);
}
