// What each element of the rules is read as, and what it is by default.
#include "small_rules.h"
#include "topics.h"

static void test_status(void) {
    g_autoptr(World) world = load_sound_rules(RULES(
        "<status name='curse-of-the-moon' text=' Cold \n light. ' harmful='true' lingers='true' "
        "fragile='true' spent='true' undying='true'><traits might-percent='-20' silence='true'/></status>"));
    const Status *status = defined(world, DEFINES_STATUS, "curse-of-the-moon");
    g_assert_cmpstr(status->def.title, ==, "Curse of the Moon");
    g_assert_cmpstr(status->def.text, ==, "Cold light.");
    g_assert_cmpint(status->def.origin.line, ==, 2);
    g_assert_true(rules_get(&world->rules, DEFINES_STATUS, status->def.index) == status);
    g_assert_cmpstr(status->icon, ==, "down");
    g_assert_true(status->harmful && status->lingers && status->fragile && status->spent && status->undying);
    g_assert_cmpint(status->traits.of[TRAIT_PERCENT + TRAIT_MIGHT], ==, -20);
    g_assert_cmpint(status->traits.of[TRAIT_SILENCE], ==, 1);
}

static void test_ability(void) {
    g_autoptr(World) world = load_sound_rules(RULES(
        "<ability name='x' spell='true' far='true' quick='true' winds-up='true' cost='7' cooldown='2' "
        "target='ally-row' use='camp, battle' flourish='hex'><damage target='foes' when='hurt' chance='40' "
        "hits='3' amount='1' share='2' power='3' stat='speed' per='boon' bonus='4' element='frost' "
        "pierce='5' "
        "critical='6' drain='7'/></ability>"));
    const Ability *ability = defined(world, DEFINES_ABILITY, "x");
    g_assert_true(ability->is_spell && ability->is_far && ability->is_quick && ability->winds_up);
    g_assert_true(ability->in_battle && ability->in_camp && !ability->is_evocation);
    g_assert_true(ability->cost == 7 && ability->cooldown == 2 && ability->effect_count == 1);
    g_assert_true(ability->target == TARGET_ALLY_ROW && ability->flourish == FLOURISH_HEX);
    const Effect *effect = ability->effects;
    g_assert_true(effect->has_target && effect->target == TARGET_FOES && effect->when == WHEN_HURT);
    g_assert_true(effect->chance == 40 && effect->hits == 3 && effect->stat == TRAIT_SPEED);
    g_assert_true(effect->amount == 1 && effect->share == 2 && effect->power == 3);
    g_assert_true(effect->per == PER_BOON && effect->bonus == 4 && effect->element == ELEMENT_FROST);
    g_assert_true(effect->pierce == 5 && effect->critical == 6 && effect->drain == 7);
}

static void test_effects_defaults(void) {
    g_autoptr(World) world = load_sound_rules(
        RULES("<ability name='x'><damage/><damage element='holy'/><damage element='fire' amount='9'/><heal/>"
              "<barrier share='5'/><mp amount='-3'/><inflict status='poisoned'/></ability>"));
    const Ability *ability = defined(world, DEFINES_ABILITY, "x");
    g_assert_true(ability->target == TARGET_FOE && ability->in_battle && !ability->in_camp);
    const Trait stats[] = {TRAIT_MIGHT, TRAIT_FAITH, TRAIT_WITS, TRAIT_FAITH, TRAIT_FAITH, TRAIT_FAITH};
    const int powers[] = {100, 100, 0, 100, 0, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(stats); i++) {
        const Effect *effect = &ability->effects[i];
        g_assert_cmpint(effect->stat, ==, stats[i]);
        g_assert_cmpint(effect->power, ==, powers[i]);
        g_assert_true(effect->chance == 100 && effect->hits == 1 && !effect->has_target);
    }
    g_assert_cmpint(ability->effects[6].turns, ==, 3);
}

static void test_class(void) {
    g_autoptr(World) world = load_sound_rules(
        RULES("<class name='x' colour='#010203' portrait='face' row='back' gear='robe sword' kit='robe maul'>"
              "<first hp='5' dodge='20'/><last hp='50'/><meter ally-hurt='15'/><talents speed='2'/>"
              "<learn level='9' ability='mend'/><learn level='2' ability='tough'/>"
              "<learn level='2' ability='flame'/></class>"));
    const Class *class = defined(world, DEFINES_CLASS, "x");
    g_assert_true(class->colour == 0x010203 && class->stands_in_back);
    g_assert_cmpstr(class->portrait->picture->name, ==, "face");
    g_assert_cmpstrv(class->gear_kinds, NAMES("robe", "sword"));
    g_assert_true(class->kit[SLOT_WEAPON]->two_handed && class->kit[SLOT_ARMOUR] && !class->kit[SLOT_SHIELD]);
    g_assert_true(class->first.of[TRAIT_HP] == 5 && class->last.of[TRAIT_HP] == 50);
    g_assert_cmpint(class->last.of[TRAIT_DODGE], ==, 20);
    g_assert_true(class->spurs[SPUR_ALLY_HURT] == 15 && class->talents.of[TRAIT_SPEED] == 2);
    const char *const *in_order = NAMES("tough", "flame", "mend");
    g_assert_cmpint(class->lesson_count, ==, 3);
    for (int i = 0; i < 3; i++)
        g_assert_cmpstr(class->lessons[i].ability->def.name, ==, in_order[i]);
}

static void test_monsters_traits_by_combat(void) {
    g_autoptr(World) world =
        load_sound_rules(RULES("<monster name='x' picture='rat'><traits combat='story hard' wits='7'/>"
                               "<traits hp='100' might='100' wits='100' faith='1' speed='100'/></monster>"));
    const Monster *monster = defined(world, DEFINES_MONSTER, "x");
    const int hp[] = {60, 80, 100, 125}, might[] = {60, 85, 100, 115}, wits[] = {7, 85, 100, 7};
    for (int combat = 0; combat < COMBAT_COUNT; combat++) {
        const int *traits = monster->traits[combat].of;
        g_assert_cmpint(traits[TRAIT_HP], ==, hp[combat]);
        g_assert_cmpint(traits[TRAIT_MIGHT], ==, might[combat]);
        g_assert_cmpint(traits[TRAIT_WITS], ==, wits[combat]);
        g_assert_true(traits[TRAIT_FAITH] == 1 && traits[TRAIT_SPEED] == 100);
    }
}

static void test_monster(void) {
    g_autoptr(World) world = load_sound_rules(RULES(
        "<monster name='spare' kin='undead' level='4' experience='5' gold='6' attack='flame' size='70' "
        "face='1, 2, 3'><traits hp='1'/><move ability='mend'/><move ability='call' weight='2' combat='hard' "
        "when='alone' below='60' above='10' every='3' once='true' urgent='true' aim='back' cry='Hoy!'/>"
        "<drop item='salve' chance='9'/></monster>"));
    const Monster *monster = defined(world, DEFINES_MONSTER, "spare");
    g_assert_true(monster->kin == KIN_UNDEAD && monster->level == 4 && monster->experience == 5);
    g_assert_true(monster->gold == 6 && monster->size == 70 && monster->attack->is_spell);
    g_assert_true(monster->face.x == 1 && monster->face.y == 2 && monster->face.radius == 3);
    g_assert_true(g_str_has_suffix(monster->picture->path, "textures/monsters/spare.png"));
    g_assert_true(monster->drop_count == 1 && monster->drops[0].chance == 9);
    const Tactic *plain = &monster->tactics[0], *full = &monster->tactics[1];
    g_assert_true(plain->weight == 1 && plain->combats == EVERY_COMBAT && plain->every == 1);
    g_assert_true(plain->below == 100 && plain->above == 0);
    g_assert_true(full->weight == 2 && full->combats == 1 << COMBAT_HARD && full->when == WHEN_ALONE);
    g_assert_true(full->below == 60 && full->above == 10 && full->every == 3);
    g_assert_true(full->once && full->urgent && full->aim == AIM_BACK);
    g_assert_cmpstr(full->cry, ==, "Hoy!");
}

static void test_table_and_services(void) {
    g_autoptr(World) world = load_sound_rules(
        RULES("<encounter-table name='x'><band weight='3' front='rat rat' back='rat'/></encounter-table>"
              "<shop name='stall'><ware item='salve'/><ware item='maul' needs='iron'/></shop>"
              "<temple name='shrine' price='8' keeper='smith'/>"));
    const Band *band = ((const EncounterTable *)defined(world, DEFINES_ENCOUNTERS, "x"))->bands;
    const Monster *rat = defined(world, DEFINES_MONSTER, "rat");
    g_assert_true(band->weight == 3 && band->rows[0][1] == rat && !band->rows[0][2]);
    g_assert_true(band->rows[1][0] == rat && !band->rows[1][1]);
    const Service *stall = defined(world, DEFINES_SERVICE, "stall");
    g_assert_true(stall->kind == SERVICE_SHOP && stall->ware_count == 2 && !stall->keeper);
    g_assert_null(stall->wares[0].needs);
    g_assert_cmpstr(stall->wares[1].needs, ==, "iron");
    const Service *shrine = defined(world, DEFINES_SERVICE, "shrine");
    g_assert_true(shrine->kind == SERVICE_TEMPLE && shrine->price == 8);
    g_assert_true(g_str_has_suffix(shrine->keeper->path, "textures/keepers/smith.png"));
}

static void test_members(void) {
    g_autoptr(World) world = load_sound_rules(
        RULES("<party><member name='Ælfþryð' class='blade' gear='maul'/><member name='B' class='blade' "
              "level='11' subclass='wizard' gear='robe'><talents hp='1'/></member></party>"));
    const ReadyMember *first = &world->rules.outset.members[0], *second = first + 1;
    g_assert_cmpint(world->rules.outset.member_count, ==, 2);
    g_assert_cmpstr(first->recruit.name, ==, "Ælfþryð");
    g_assert_true(first->level == 1 && first->recruit.portrait &&
                  first->recruit.talents.of[TRAIT_MIGHT] == 3);
    g_assert_true(first->gear[SLOT_WEAPON]->two_handed && !first->gear[SLOT_SHIELD]);
    g_assert_true(second->level == 11 && second->subclass == defined(world, DEFINES_CLASS, "wizard"));
    g_assert_true(second->recruit.talents.of[TRAIT_HP] == 1 && second->recruit.talents.of[TRAIT_MIGHT] == 0);
    g_assert_true(second->gear[SLOT_WEAPON] && second->gear[SLOT_SHIELD] && second->gear[SLOT_ARMOUR]);
}

void add_rules_tests(void) {
    g_test_add_func("/rules/status", test_status);
    g_test_add_func("/rules/ability", test_ability);
    g_test_add_func("/rules/effects-defaults", test_effects_defaults);
    g_test_add_func("/rules/class", test_class);
    g_test_add_func("/rules/monsters-traits-by-combat", test_monsters_traits_by_combat);
    g_test_add_func("/rules/monster", test_monster);
    g_test_add_func("/rules/table-and-services", test_table_and_services);
    g_test_add_func("/rules/members", test_members);
}
