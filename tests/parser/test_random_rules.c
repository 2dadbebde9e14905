// Whatever the reader lets by, the rules must be able to play: random rules, with numbers at their limits.
#include "game/choices.h"
#include "mutation.h"
#include "small_rules.h"
#include "support/suite.h"
#include "support/worlds.h"
#include "topics.h"

enum { WORLDS = 60, COMMANDS = 150, EACH = 4, MUTATIONS = 200 };

typedef struct {
    GRand *random;
    GString *xml;
} Writer;

static int below(Writer *writer, int count) {
    return g_rand_int_range(writer->random, 0, count);
}

static void maybe_number(Writer *writer, const char *attribute, int least, int most) {
    int modest = below(writer, 100);
    const int choices[] = {least, most, CLAMP(modest, least, most)};
    if (below(writer, 3) == 0)
        g_string_append_printf(writer->xml, " %s='%d'", attribute, choices[below(writer, 3)]);
}

static void maybe_keyword(Writer *writer, const char *attribute, const char *const *keywords) {
    if (below(writer, 3) == 0)
        g_string_append_printf(writer->xml, " %s='%s'", attribute,
                               keywords[below(writer, (int)g_strv_length((char **)keywords))]);
}

static void maybe_switches(Writer *writer, const char *const *attributes) {
    for (; *attributes; attributes++)
        maybe_keyword(writer, *attributes, NAMES("true"));
}

static void write_traits(Writer *writer, const char *element) {
    g_string_append_printf(writer->xml, "<%s hp='%d'", element,
                           below(writer, 2) ? 99999 : 1 + below(writer, 300));
    for (int trait = TRAIT_MP; trait < TRAIT_COUNT; trait++) {
        const TraitDef *def = trait_def(trait);
        int most = def->unit == UNIT_POINTS ? 99999 : 1000;
        if (def->unit == UNIT_SWITCH)
            maybe_switches(writer, NAMES(def->name));
        else if (trait < STAT_COUNT || below(writer, 2))
            maybe_number(writer, def->name, -most, most);
    }
    g_string_append(writer->xml, "/>");
}

static void write_effect(Writer *writer, EffectKind kind) {
    g_string_append_printf(writer->xml, "<%s", effect_names[kind]);
    if (kind == EFFECT_REVIVE)
        g_string_append(writer->xml, " target='all-fallen'");
    else
        maybe_keyword(writer, "target", NAMES("foes", "random-foe", "allies", "self", "all-fallen"));
    maybe_keyword(writer, "when", when_names);
    maybe_number(writer, "hits", 1, 12);
    if (effect_has_size(kind)) {
        g_string_append_printf(writer->xml, " per='%s' bonus='1000'", per_names[below(writer, PER_COUNT)]);
        maybe_number(writer, "amount", 0, 99999);
        maybe_number(writer, "share", 0, 100);
        maybe_number(writer, "power", 0, 10000);
        maybe_keyword(writer, "stat", NAMES("hp", "might", "speed"));
    }
    if (kind == EFFECT_DAMAGE)
        maybe_number(writer, "drain", 0, 1000);
    if (kind == EFFECT_INFLICT)
        g_string_append_printf(writer->xml, " status='s%d'", below(writer, EACH));
    if (kind == EFFECT_SUMMON)
        g_string_append_printf(writer->xml, " monster='m%d'", below(writer, EACH));
    g_string_append(writer->xml, "/>");
}

static void write_ability(Writer *writer, const char *element, char letter, int number) {
    g_string_append_printf(writer->xml, "<%s name='%c%d' cost='1'", element, letter, number);
    maybe_keyword(writer, "target", target_names);
    maybe_switches(writer, NAMES("spell", "far", "quick", "winds-up"));
    g_string_append(writer->xml, ">");
    for (int count = 1 + below(writer, 12); count > 0; count--) {
        EffectKind kind = below(writer, 3) == 0 ? EFFECT_INFLICT : below(writer, EFFECT_CALM);
        write_effect(writer, kind == EFFECT_SUMMON && letter != 'b' ? EFFECT_DAMAGE : kind);
    }
    g_string_append_printf(writer->xml, "</%s>\n", element);
}

static void write_one_of_each(Writer *writer, int number) {
    GString *xml = writer->xml;
    g_string_append_printf(xml, "<status name='s%d'", number);
    maybe_switches(writer, NAMES("harmful", "lingers", "fragile", "spent", "undying"));
    g_string_append(xml, ">");
    write_traits(writer, "traits");
    g_string_append(xml, "</status>\n");
    write_ability(writer, "ability", 'a', number);
    write_ability(writer, "ability", 'b', number);
    write_ability(writer, "evocation", 'e', number);
    g_string_append_printf(xml, "<item name='i%d' slot='charm' evocation='e%d' use='a%d'>", number, number,
                           number);
    write_traits(writer, "traits");
    g_string_append_printf(xml, "</item>\n<class name='c%d' portrait='face' kit='i%d'>", number, number);
    write_traits(writer, "first");
    write_traits(writer, "last");
    g_string_append_printf(xml, "<meter turn='500' hit='500'/><learn ability='a%d'/></class>\n", number);
    g_string_append_printf(xml, "<monster name='m%d' picture='rat' gold='999999' experience='999999'>",
                           number);
    write_traits(writer, "traits");
    g_string_append_printf(xml, "<move ability='b%d'/><move ability='b0'/><drop item='i0'/></monster>\n",
                           number);
}

static char *random_world(GRand *random) {
    Writer writer = {random, g_string_new("<maps><map name='M' wrap='true'><walls>....\n....</walls>"
                                          "<encounters table='t' steps='2'/></map>\n"
                                          "<encounter-table name='t'><band front='m0'/>"
                                          "<band front='m0 m1 m2 m3' back='m1 m2 m3'/></encounter-table>\n")};
    for (int i = 0; i < EACH; i++)
        write_one_of_each(&writer, i);
    g_string_append(writer.xml, "<party><pack item='i1' count='99'/>");
    for (int i = below(&writer, PARTY_SIZE); i < PARTY_SIZE; i++)
        g_string_append_printf(writer.xml, "<member name='A' class='c%d' level='%d'/>", i % EACH,
                               1 + below(&writer, HIGHEST_LEVEL));
    g_string_append(writer.xml, "</party></maps>");
    return g_string_free(writer.xml, FALSE);
}

// Returns how many of the commands were given in battle.
static int play(Game *game, GRand *random) {
    int in_battle = 0;
    for (int i = 0; i < COMMANDS; i++) {
        g_autoptr(GArray) choices = game_choices(game);
        Command command = {.kind = COMMAND_STEP};
        if (game->mode != MODE_EXPLORE)
            command = g_array_index(choices, Command, g_rand_int_range(random, 0, (int)choices->len));
        in_battle += game->mode == MODE_BATTLE;
        g_assert_cmpstr(game_apply(game, command), ==, NULL);
        for (int member = 0; member < game->party.member_count; member++)
            g_assert_cmpint(game->party.members[member].vitals.hp, >=, 0);
    }
    return in_battle;
}

static void test_rules_at_their_limits_can_be_played(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    int in_battle = 0;
    for (int i = 0; i < WORLDS; i++) {
        g_autofree char *xml = random_world(random);
        g_auto(Fixture) fixture = fixture_of(load_sound_rules(xml), NORMAL_DIFFICULTY, NULL);
        fixture.game->combat = i % COMBAT_COUNT;
        in_battle += play(fixture.game, random);
    }
    g_assert_cmpint(in_battle, >, WORLDS * COMMANDS / 4);
}

static void test_damaged_rules_load_or_say_why(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autofree char *rules = read_text(SOURCE_FOLDER "/maps/examples/rules/rules.xml");
    g_autoptr(GString) xml = g_string_new(rules);
    g_string_replace(xml, "<rules>",
                     "<maps><map name='M'><walls>|_</walls><key at='0,0' name='sluice'/></map>", 1);
    g_string_replace(xml, "</rules>", "</maps>", 1);
    world_destroy(load_sound(xml->str));
    for (int i = 0; i < MUTATIONS; i++)
        world_destroy(load_mutated(xml->str, xml->len, SOURCE_FOLDER, random));
}

void add_random_rules_tests(void) {
    g_test_add_func("/random-rules/at-their-limits-can-be-played", test_rules_at_their_limits_can_be_played);
    g_test_add_func("/random-rules/damaged-rules-load-or-say-why", test_damaged_rules_load_or_say_why);
}
