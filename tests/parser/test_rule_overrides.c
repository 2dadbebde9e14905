// A world's definitions in place of the game's, and those that start from another.
#include "small_rules.h"
#include "topics.h"

static void test_namesake_replaces_it_everywhere(void) {
    g_autoptr(World) plain = load_sound_rules(RULES(""));
    g_autoptr(World) world = load_sound_rules(
        RULES("<item name='salve' price='1' use=''/><ability name='attack'><damage hits='2'/></ability>"));
    const Item *salve = defined(world, DEFINES_ITEM, "salve");
    g_assert_true(salve->price == 1 && !salve->use);
    g_assert_true(((const Monster *)defined(world, DEFINES_MONSTER, "rat"))->drops[0].item == salve);
    g_assert_true(world->rules.outset.pack[0].item == salve);
    g_assert_cmpint(world->rules.attack->effects[0].hits, ==, 2);
    g_assert_cmpint(salve->def.index, ==, ((const Item *)defined(plain, DEFINES_ITEM, "salve"))->def.index);
    g_assert_cmpint(rules_count(&world->rules, DEFINES_ITEM), ==, rules_count(&plain->rules, DEFINES_ITEM));
}

static void test_one_number_in_one_line(void) {
    g_autoptr(World) world = load_sound_rules(
        RULES("<ability name='flame' base='flame' cost='1'/><ability name='spark' base='flame'/>"
              "<item name='sword' base='sword' evocation=''><traits might='9'/></item>"));
    const Ability *flame = defined(world, DEFINES_ABILITY, "flame");
    g_assert_true(flame->cost == 1 && flame->is_spell && flame->effects[0].element == ELEMENT_FIRE);
    g_assert_cmpstr(flame->def.title, ==, "Little Flame");
    const Ability *spark = defined(world, DEFINES_ABILITY, "spark");
    g_assert_cmpint(spark->cost, ==, 1);
    g_assert_cmpstr(spark->def.title, ==, "Spark");
    g_assert_cmpstr(spark->def.text, ==, "Hot.");
    const Item *sword = defined(world, DEFINES_ITEM, "sword");
    g_assert_true(sword->traits.of[TRAIT_MIGHT] == 9 && sword->traits.of[TRAIT_SPEED] == 1);
    g_assert_true(sword->price == 60 && !sword->evocation);
}

static void test_games_own_keep_their_bases(void) {
    g_autoptr(World) world = load_sound_rules(RULES("<ability name='flame' base='blaze' cost='9'/>"));
    g_assert_cmpint(((const Ability *)defined(world, DEFINES_ABILITY, "blaze"))->cost, ==, 3);
    g_assert_cmpint(((const Ability *)defined(world, DEFINES_ABILITY, "flame"))->target, ==, TARGET_FOES);
}

static void test_children_replace_their_own_list(void) {
    g_autoptr(World) world = load_sound_rules(
        RULES("<monster name='x' base='rat'><traits hp='40'/><move ability='flame'/></monster>"
              "<class name='y' base='blade'><first hp='9'/><meter kill='5'/><talents hp='3'/></class>"));
    const Monster *monster = defined(world, DEFINES_MONSTER, "x");
    g_assert_true(monster->tactic_count == 1 && monster->tactics[0].ability->is_spell);
    g_assert_true(monster->drop_count == 1 && monster->gold == 2);
    g_assert_cmpstr(monster->picture->name, ==, "rat");
    g_assert_cmpint(monster->traits[COMBAT_HARD].of[TRAIT_HP], ==, 50);
    g_assert_cmpint(monster->traits[COMBAT_HARD].of[TRAIT_MIGHT], ==, 30);
    const Class *class = defined(world, DEFINES_CLASS, "y");
    g_assert_true(class->first.of[TRAIT_HP] == 9 && class->last.of[TRAIT_HP] == 330);
    g_assert_true(class->spurs[SPUR_HIT] == 25 && class->spurs[SPUR_KILL] == 5 && class->lesson_count == 1);
    g_assert_true(class->talents.of[TRAIT_HP] == 3 && class->talents.of[TRAIT_MIGHT] == 0);
}

static void test_base_of_another_element(void) {
    g_autoptr(World) world =
        load_sound_rules(RULES("<evocation name='x' base='flame' cost='2'/><inn name='y' base='smithy'/>"));
    g_assert_true(((const Ability *)defined(world, DEFINES_ABILITY, "x"))->is_evocation);
    const Service *inn = defined(world, DEFINES_SERVICE, "y");
    g_assert_true(inn->kind == SERVICE_INN && inn->keeper && inn->ware_count == 0);
}

static void test_names_before_their_definitions(void) {
    g_autoptr(World) world = load_sound_rules(
        RULES("<monster name='young' base='old' gold='1'/><ability name='breed' target='self'>"
              "<summon monster='young'/></ability><monster name='old' base='rat'><move "
              "ability='breed'/></monster>"));
    const Monster *young = defined(world, DEFINES_MONSTER, "young");
    g_assert_true(young->tactics[0].ability->effects[0].monster == young);
}

static void test_party_with_no_members_keeps_the_games(void) {
    g_autoptr(World) world = load_sound_rules(RULES("<party gold='7'/>"));
    const Outset *outset = &world->rules.outset;
    g_assert_true(outset->gold == 7 && outset->bundle_count == 0 && outset->member_count == 1);
    g_assert_cmpstr(outset->members[0].recruit.name, ==, "Maren");
}

static void test_children_may_add_to_the_list(void) {
    g_autoptr(World) world = load_sound_rules(
        RULES("<shop name='smithy' base='smithy' adds='true'><ware item='salve'/></shop>"
              "<encounter-table name='cellar' base='cellar' adds='true'><band front='x'/></encounter-table>"
              "<monster name='x' base='rat' adds='true'><move ability='y'/></monster>"
              "<ability name='y' base='call' adds='true'><heal/></ability>"
              "<class name='blade' base='blade' adds='true'><learn ability='mend'/></class>"
              "<class name='z' base='blade'><learn ability='flame'/></class>"));
    const Service *shop = defined(world, DEFINES_SERVICE, "smithy");
    g_assert_true(shop->ware_count == 2 && shop->wares[0].needs && shop->wares[1].item->use);
    const Monster *rat = defined(world, DEFINES_MONSTER, "rat"),
                  *added = defined(world, DEFINES_MONSTER, "x");
    const EncounterTable *table = defined(world, DEFINES_ENCOUNTERS, "cellar");
    g_assert_true(table->band_count == 2 && table->bands[0].rows[0][0] == rat &&
                  table->bands[1].rows[0][0] == added);
    g_assert_true(rat->tactic_count == 1 && added->tactic_count == 2 && added->drop_count == 1);
    g_assert_true(added->tactics[1].ability->effects[0].monster == rat);
    g_assert_cmpint(((const Class *)defined(world, DEFINES_CLASS, "blade"))->lesson_count, ==, 2);
    g_assert_cmpint(((const Class *)defined(world, DEFINES_CLASS, "z"))->lesson_count, ==, 1);
}

static void test_adding_needs_a_base_and_room(void) {
    assert_rule_faults(RULES("<shop name='smithy' adds='true'/>"), "structure@2:1", "give a base");
    assert_rule_faults(
        RULES("<ability name='x' base='mend' adds='true'><heal/><heal/><heal/><heal/><heal/><heal/>"
              "<heal/><heal/><heal/><heal/><heal/>\n<heal/></ability>"),
        "limit@3:1", "limit of 12");
}

static void test_forgotten_base(void) {
    assert_rule_faults(RULES("<item name='salve' price='1'/>"), "no-base@2:1", "add base=\"salve\"");
    assert_rule_faults(RULES("<class name='blade'><first hp='9'/></class>"), "no-base@2:1 structure@2:1",
                       "loses its portrait");
}

void add_rule_overrides_tests(void) {
    g_test_add_func("/rule-overrides/forgotten-base", test_forgotten_base);
    g_test_add_func("/rule-overrides/children-may-add-to-the-list", test_children_may_add_to_the_list);
    g_test_add_func("/rule-overrides/adding-needs-a-base-and-room", test_adding_needs_a_base_and_room);
    g_test_add_func("/rule-overrides/namesake-replaces-it-everywhere", test_namesake_replaces_it_everywhere);
    g_test_add_func("/rule-overrides/one-number-in-one-line", test_one_number_in_one_line);
    g_test_add_func("/rule-overrides/games-own-keep-their-bases", test_games_own_keep_their_bases);
    g_test_add_func("/rule-overrides/children-replace-their-own-list", test_children_replace_their_own_list);
    g_test_add_func("/rule-overrides/base-of-another-element", test_base_of_another_element);
    g_test_add_func("/rule-overrides/names-before-their-definitions", test_names_before_their_definitions);
    g_test_add_func("/rule-overrides/party-with-no-members-keeps-the-games",
                    test_party_with_no_members_keeps_the_games);
}
