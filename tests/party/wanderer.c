#include "wanderer.h"

#include "game/choices.h"
#include "game/command_text.h"
#include "support/worlds.h"

// A kind is drawn first, or the many ways to change gear would crowd out the few ways to do anything else.
static char *any_choice(const Game *game, Rng *dice) {
    g_autoptr(GArray) choices = game_choices(game);
    g_assert_cmpint(choices->len, >, 0);
    int counts[COMMAND_KIND_COUNT] = {0};
    for (guint i = 0; i < choices->len; i++)
        counts[g_array_index(choices, Command, i).kind]++;
    int *weights = g_new0(int, choices->len);
    for (guint i = 0; i < choices->len; i++) {
        CommandKind kind = g_array_index(choices, Command, i).kind;
        bool is_setback = kind == COMMAND_FLEE || kind == COMMAND_RETREAT || kind == COMMAND_UNEQUIP ||
                          kind == COMMAND_SELL || kind == COMMAND_BENCH || kind == COMMAND_DISMISS;
        weights[i] = (is_setback ? 500 : 10000) / counts[kind] + 1;
    }
    int index = rng_weighted(dice, weights, (int)choices->len);
    g_free(weights);
    return command_write(&g_array_index(choices, Command, index));
}

char *wanderer_choose(const Game *game, Rng *dice) {
    if (game->mode != MODE_EXPLORE)
        return any_choice(game, dice);
    int roll = rng_below(dice, 100);
    return g_strdup(roll < 2    ? "camp"
                    : roll < 6  ? "use"
                    : roll < 50 ? "forward"
                                : direction_name(roll % DIRECTION_COUNT));
}

char *proving_ground(int first_class, int level) {
    g_autoptr(World) plain = world_from(WORLD_XML("", "...."));
    const Rules *rules = &plain->rules;
    GString *xml = g_string_new("<maps><party gold='5000'>");
    int classes = rules_count(rules, DEFINES_CLASS);
    for (int i = first_class; i < first_class + PARTY_SIZE; i++) {
        const Class *class = rules_get(rules, DEFINES_CLASS, i % classes);
        g_string_append_printf(xml, "<member name='M%d' class='%s' level='%d'/>", i, class->def.name, level);
    }
    for (int i = 0; i < rules_count(rules, DEFINES_ITEM); i++)
        g_string_append_printf(xml, "<pack item='%s' count='2'/>",
                               ((const Item *)rules_get(rules, DEFINES_ITEM, i))->def.name);
    g_string_append(xml, "</party>");
    for (int i = 0; i < rules_count(rules, DEFINES_MONSTER); i++) {
        const char *name = ((const Monster *)rules_get(rules, DEFINES_MONSTER, i))->def.name;
        g_string_append_printf(
            xml, "<monster name='%s' base='%s'><traits hp-percent='%d' might-percent='%d'/></monster>", name,
            name, 30 * level, 30 * level);
    }
    g_string_append(xml, "<encounter-table name='all'>");
    for (int i = 0; i < rules_count(rules, DEFINES_MONSTER); i++) {
        const char *name = ((const Monster *)rules_get(rules, DEFINES_MONSTER, i))->def.name;
        g_string_append_printf(xml, "<band front='%s sump-rat' back='%s'/>", name, name);
    }
    g_string_append(
        xml, "</encounter-table><map name='Yard'><walls>....\n....</walls><encounters table='all' steps='6'/>"
             "<house at='0,0' side='n' name='guild'/><house at='1,0' side='n' name='smithy'/>"
             "<house at='0,1' side='s' name='inn'/><house at='1,1' side='s' name='temple'/></map></maps>");
    return g_string_free(xml, FALSE);
}
