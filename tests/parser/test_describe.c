#include "content/describe.h"
#include "small_rules.h"
#include "topics.h"

static void assert_words(char *words, const char *expected) {
    g_assert_cmpstr(words, ==, expected);
    g_free(words);
}

static void test_abilities(void) {
    static const struct {
        const char *attributes, *children, *words;
    } cases[] = {
        {"", "<damage power='140'/><inflict status='poisoned' chance='60'/>",
         "One foe: 140% of Might as steel damage; 60% chance of Poisoned for 3 turns."},
        {"target='foes' spell='true'",
         "<damage element='fire' amount='30' pierce='50' critical='-5' hits='2'/>",
         "All foes: 30 fire damage, ignoring 50% of ward, -5% critical, twice. Has reach."},
        {"target='random-foe'",
         "<damage amount='5' share='10' power='20' pierce='100' critical='100' hits='3'/>",
         "A foe at random: 5 + 10% of full HP + 20% of Might as steel damage, ignoring armour, always "
         "critical, "
         "3 times."},
        {"", "<damage per='fallen' bonus='30' drain='50'/><hasten target='self' when='slain'/>",
         "One foe: 100% of Might as steel damage (+30% for each fallen ally), draining 50% as HP. Self: take "
         "an "
         "extra turn, if that kills."},
        {"target='ally' use='battle camp'",
         "<heal amount='40' share='25'/><mp share='50'/><cure chance='50'/>",
         "One ally: restore 40 HP + 25% of full HP; restore 50% of full MP; 50% chance to cure all "
         "afflictions. "
         "Also in camp."},
        {"target='fallen' winds-up='true' cooldown='1'", "<revive power='50'/><barrier amount='9'/>",
         "One fallen ally: revive with 50% of Faith as HP; a barrier worth 9 HP. Takes a turn to wind up. "
         "Cooldown: 1 turn."},
        {"target='self' quick='true'", "<sacrifice share='20'/><meter amount='100'/><mp amount='-4'/>",
         "Self: lose 20% of full HP; gain 100 meter points; lose 4 MP. Quick: act again after it."},
        {"target='self'", "<summon monster='rat'/><cure status='poisoned' when='hurt'/>",
         "Self: summon Rat; cure Poisoned, if at half HP or less."},
        {"target='self' use='camp'", "<calm/>", "Self: empty the danger gauge. Only in camp."},
        {"", "<traits might='3' resist-fire='25' reach='true'/>", "Might +3, Fire resistance +25%, Reach."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *xml = g_strdup_printf(RULES("<ability name='x' %s>%s</ability>"),
                                               cases[i].attributes, cases[i].children);
        g_autoptr(World) world = load_sound_rules(xml);
        assert_words(describe_ability(defined(world, DEFINES_ABILITY, "x")), cases[i].words);
    }
}

static void add_new_words(GHashTable *seen, char *words) {
    g_assert_null(g_strrstr(words, "(null)"));
    g_assert_true(g_hash_table_add(seen, words));
}

static void test_every_keyword_has_words_of_its_own(void) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Effect plain = {.chance = 100,
                          .hits = 1,
                          .power = 50,
                          .turns = 1,
                          .stat = TRAIT_WITS,
                          .status = &(Status){.def.title = "S"},
                          .monster = &(Monster){.def.title = "M"}};
    Effect effect = plain;
    Ability ability = {.effects = &effect, .effect_count = 1};
    for (effect.kind = 0; effect.kind < EFFECT_COUNT; effect.kind++)
        add_new_words(seen, describe_ability(&ability));
    for (effect = plain, effect.when = 1; effect.when < WHEN_COUNT; effect.when++)
        add_new_words(seen, describe_ability(&ability));
    for (effect = plain, effect.bonus = 1, effect.per = 1; effect.per < PER_COUNT; effect.per++)
        add_new_words(seen, describe_ability(&ability));
    for (effect = plain, ability.target = 1; ability.target < TARGET_COUNT; ability.target++)
        add_new_words(seen, describe_ability(&ability));
    for (int spur = 0; spur < SPUR_COUNT; spur++) {
        int spurs[SPUR_COUNT] = {0};
        spurs[spur] = 1;
        add_new_words(seen, describe_spurs(spurs));
    }
}

static void test_traits_statuses_and_spurs(void) {
    assert_words(describe_trait_value(TRAIT_MIGHT, 3), "+3");
    assert_words(describe_trait_value(TRAIT_DEALT, -20), "-20%");
    assert_words(describe_trait_value(TRAIT_REACH, 1), "yes");
    assert_words(describe_traits(&(Traits){0}), "");
    assert_words(describe_status(&(Status){0}), "");
    assert_words(describe_status(&(Status){.traits.of[TRAIT_STUPOR] = 100, .fragile = true, .lingers = true}),
                 "Turns lost +100%. Ends on taking damage. Lasts beyond the battle.");
    assert_words(describe_spurs((int[SPUR_COUNT]){0}), "");
    assert_words(describe_spurs((int[SPUR_COUNT]){[SPUR_GUARD] = 30, [SPUR_STRUCK] = 40}),
                 "Meter: +40 when struck, +30 for guarding. A diamond is 100.");
}

static void test_tactics(void) {
    g_autoptr(World) world = load_sound_rules(RULES(
        "<monster name='x' base='rat'><move ability='call'/><move ability='call' when='alone' once='true'/>"
        "<move ability='blaze' combat='normal hard' above='10' below='50' every='2' urgent='true' "
        "aim='weakest'/></monster>"));
    const Tactic *tactics = ((const Monster *)defined(world, DEFINES_MONSTER, "x"))->tactics;
    assert_words(describe_tactic(&tactics[0]), "Call.");
    assert_words(describe_tactic(&tactics[1]), "When alone, once: Call.");
    assert_words(describe_tactic(&tactics[2]),
                 "On normal or hard, above 10% HP, at 50% HP or less, every 2 rounds, "
                 "before all else: Blaze, at the weakest.");
}

void add_describe_tests(void) {
    g_test_add_func("/describe/abilities", test_abilities);
    g_test_add_func("/describe/every-keyword-has-words-of-its-own", test_every_keyword_has_words_of_its_own);
    g_test_add_func("/describe/traits-statuses-and-spurs", test_traits_statuses_and_spurs);
    g_test_add_func("/describe/tactics", test_tactics);
}
