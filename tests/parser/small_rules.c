#include "small_rules.h"

#include "support/suite.h"

#include <string.h>

static const char small_game[] =
    "<rules>\n"
    "<status name='guarding'/>\n"
    "<status name='poisoned' harmful='true'><traits regeneration='-5'/></status>\n"
    "<ability name='attack'><damage/></ability>\n"
    "<ability name='flame' title='Little Flame' text='Hot.' spell='true' cost='3'><damage element='fire'/>"
    "</ability>\n"
    "<ability name='blaze' base='flame' target='foes'/>\n"
    "<ability name='mend' target='ally' use='battle camp'><heal/></ability>\n"
    "<ability name='tough'><traits armour='2'/></ability>\n"
    "<ability name='call' target='self'><summon monster='rat'/></ability>\n"
    "<evocation name='riposte' cost='2'><damage power='170'/></evocation>\n"
    "<item name='sword' slot='weapon' kind='sword' price='60' evocation='riposte'>"
    "<traits might='6' speed='1'/></item>\n"
    "<item name='maul' slot='weapon' kind='sword' two-handed='true'/>\n"
    "<item name='shield' slot='shield'/>\n"
    "<item name='robe' slot='armour' kind='robe'/>\n"
    "<item name='salve' use='mend'/>\n"
    "<portrait name='face'/>\n"
    "<class name='blade' portrait='face' gear='sword' kit='sword shield'><first hp='40' might='12'/>"
    "<last hp='330'/><meter hit='25'/><talents might='3'/><learn ability='tough'/></class>\n"
    "<class name='wizard' portrait='face' gear='robe' kit='robe'><first hp='20'/><learn ability='flame'/>"
    "</class>\n"
    "<monster name='rat' gold='2'><traits hp='20' might='10'/><traits combat='hard' hp='21' might='30'/>"
    "<move ability='call'/><drop item='salve'/></monster>\n"
    "<encounter-table name='cellar'><band front='rat'/></encounter-table>\n"
    "<shop name='smithy' keeper='smith'><ware item='sword' needs='a-key-of-the-campaign'/></shop>\n"
    "<party gold='100'><member name='Maren' class='blade'/><pack item='salve' count='3'/></party>\n"
    "</rules>\n";

char *write_small_game(void) {
    g_autofree char *themes = read_text(SOURCE_FOLDER "/data/themes.xml");
    scratch_write("game/data/themes.xml", themes);
    scratch_write("game/data/small.xml", small_game);
    scratch_write("game/textures/monsters/spare.png", "");
    return scratch_path("game");
}

World *load_rules(const char *xml, Diagnostics *diagnostics) {
    g_autofree char *game = write_small_game();
    g_autofree char *path = scratch_path("world/test.xml");
    return world_load_bytes(path, xml, strlen(xml), game, diagnostics);
}

World *load_sound_rules(const char *xml) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = load_rules(xml, diagnostics);
    assert_faults(diagnostics, "");
    g_assert_nonnull(world);
    return world;
}

void assert_rule_faults(const char *xml, const char *faults, const char *says) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_autoptr(World) world = load_rules(xml, diagnostics);
    assert_faults(diagnostics, faults);
    g_assert_true((world == NULL) == (diagnostics_count_of(diagnostics, SEVERITY_ERROR) > 0));
    if (says)
        assert_says(diagnostics, 0, says);
    for (int i = 0; i < diagnostics_count(diagnostics); i++)
        g_assert_true(g_str_has_suffix(diagnostics_get(diagnostics, i)->file, "test.xml"));
}

static void run_case(const void *data) {
    const FaultCase *test = data;
    assert_rule_faults(test->xml, test->faults, test->says);
}

void add_rule_fault_cases(const char *topic, const FaultCase *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_autofree char *path = g_strdup_printf("/%s/%s", topic, cases[i].name);
        g_test_add_data_func(path, &cases[i], run_case);
    }
}

const void *defined(const World *world, Defines kind, const char *name) {
    const void *definition = rules_find(&world->rules, kind, name);
    g_assert_nonnull(definition);
    return definition;
}
