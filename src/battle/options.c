#include "battle/options.h"

#include "game/forecast.h"
#include "ui/icon.h"

static const Character *member_up(const Game *game) {
    return &game->party.members[battle_actor(&game->battle)];
}

static void find_aims(BattleOption *option, const Game *game) {
    for (int place = 0; place < MAX_FOES; place++) {
        for (FighterId id = 0; id < FIGHTER_COUNT; id++) {
            if (!fighter_exists(game, id) ||
                (int)fighter_vitals(game, id)->row * FOES_IN_ROW + fighter_vitals(game, id)->column != place)
                continue;
            Command aimed = option->command;
            aimed.target = id;
            if (!game_refusal(game, aimed))
                option->aims.items[option->aims.count++] = id;
        }
    }
}

static void add(GArray *options, const Game *game, BattleOption option) {
    option.command.target = NOBODY;
    if (option.command.kind == COMMAND_SWAP || (option.ability && target_is_picked(option.ability->target)))
        find_aims(&option, game);
    option.refusal = option.aims.count > 0 ? NULL : game_refusal(game, option.command);
    g_array_append_val(options, option);
}

static void add_abilities(GArray *options, const Game *game, CommandKind kind, Abilities abilities) {
    for (int i = 0; i < abilities.count; i++) {
        const Ability *ability = abilities.items[i];
        const Item *source = kind == COMMAND_EVOKE ? character_evoker(member_up(game), ability) : NULL;
        if (ability->in_battle && !ability_is_passive(ability))
            add(options, game,
                (BattleOption){ability->def.title, source ? source->icon : icon_of_ability(ability),
                               .command = {.kind = kind, .ability = ability}, .ability = ability});
    }
}

static void add_items(GArray *options, const Game *game) {
    for (int i = 0; i < rules_count(game_rules(game), DEFINES_ITEM); i++) {
        const Item *item = rules_get(game_rules(game), DEFINES_ITEM, i);
        if (item->use && item->use->in_battle && party_count_of(&game->party, item) > 0)
            add(options, game,
                (BattleOption){item->def.title, item->icon, .command = {.kind = COMMAND_ITEM, .item = item},
                               .ability = item->use});
    }
}

// It opens even if all that is on it is refused, so that the reasons can be read.
static void add_sheet(GArray *options, const Game *game, BattleOption option, const char *when_empty) {
    g_autoptr(GArray) sheet = battle_options(game, option.opens);
    option.refusal = sheet->len == 0 ? when_empty : NULL;
    for (guint i = 0; i < sheet->len; i++)
        option.has_ready |= !g_array_index(sheet, BattleOption, i).refusal;
    g_array_append_val(options, option);
}

static void add_first_sheet(GArray *options, const Game *game) {
    const Ability *attack = fighter_attack(game, battle_actor(&game->battle));
    const Item *weapon = member_up(game)->gear[SLOT_WEAPON];
    add(options, game,
        (BattleOption){"Attack", weapon ? weapon->icon : "sword", .command.kind = COMMAND_ATTACK,
                       .ability = attack});
    add_sheet(options, game,
              (BattleOption){"Skill", "tome", "The arts and spells of the class. Most cost MP.",
                             .opens = SHEET_SKILLS},
              "None has been learnt.");
    add_sheet(options, game,
              (BattleOption){"Evoke", "gem",
                             "Spend diamonds of the meter to call on the soul in a weapon or a shield.",
                             .opens = SHEET_EVOCATIONS},
              "Nothing that is worn carries an evocation.");
    add(options, game, (BattleOption){"Guard", "guard", .command.kind = COMMAND_GUARD});
    add_sheet(options, game,
              (BattleOption){"Item", "potion", "Use up something from the pack.", .opens = SHEET_ITEMS},
              "The pack holds nothing of use in battle.");
    add(options, game,
        (BattleOption){"Swap row", "haste",
                       "Change places. The back row is out of reach of most blows, and its own do half.",
                       .command.kind = COMMAND_SWAP});
    add(options, game,
        (BattleOption){"Flee", "feather", "If it fails, the party loses the rest of the round.",
                       .command.kind = COMMAND_FLEE});
}

GArray *battle_options(const Game *game, BattleSheet sheet) {
    GArray *options = g_array_new(FALSE, FALSE, sizeof(BattleOption));
    if (sheet == SHEET_SKILLS)
        add_abilities(options, game, COMMAND_SKILL, character_abilities(member_up(game)));
    else if (sheet == SHEET_EVOCATIONS)
        add_abilities(options, game, COMMAND_EVOKE, character_evocations(member_up(game)));
    else if (sheet == SHEET_ITEMS)
        add_items(options, game);
    else
        add_first_sheet(options, game);
    return options;
}

char *option_cost(const BattleOption *option, const Game *game) {
    Command command = option->command;
    if (command.kind == COMMAND_ITEM)
        return g_strdup_printf("×%d", party_count_of(&game->party, command.item));
    if (command.kind == COMMAND_FLEE && !option->refusal)
        return g_strdup_printf("%d%%", forecast_flight(game));
    if (!command.ability)
        return g_strdup("");
    int turns = fighter_cooldown(game, battle_actor(&game->battle), command.ability);
    int cost = character_cost(member_up(game), command.ability);
    if (turns > 0)
        return g_strdup_printf("in %d turn%s", turns, turns == 1 ? "" : "s");
    if (command.kind == COMMAND_EVOKE)
        return g_strdup_printf("%d diamond%s", cost, cost == 1 ? "" : "s");
    return cost > 0 ? g_strdup_printf("%d MP", cost) : g_strdup("");
}
