#include "battle/prompt.h"

#include "content/describe.h"
#include "game/forecast.h"

static char *meaning_of(const BattleOption *option, const Game *game) {
    if (option->ability)
        return describe_ability_fully(option->ability);
    return option->command.kind == COMMAND_GUARD ? describe_status(game_rules(game)->guarding)
                                                 : g_strdup(option->meaning);
}

char *prompt_heading(const BattleMenu *menu) {
    const BattleOption *option = battle_menu_option(menu);
    if (menu->is_aiming)
        return g_strdup_printf(": %s. %s whom?", option->label,
                               !option->ability               ? "With"
                               : fighter_is_foe(menu->target) ? "At"
                                                              : "On");
    if (menu->sheet != SHEET_FIRST)
        return g_strdup_printf(": %s", option->label);
    for (guint i = 0; i < menu->options->len; i++) {
        option = &g_array_index(menu->options, BattleOption, i);
        if (option->opens == SHEET_EVOCATIONS && option->has_ready)
            return g_strdup("’s evocation is ready.");
    }
    return g_strdup("’s turn.");
}

// On the first sheet the heading is about the member, and may speak of another row.
char *prompt_detail(const BattleMenu *menu, const Game *game) {
    const BattleOption *option = battle_menu_option(menu);
    g_autofree char *meaning = meaning_of(option, game);
    return menu->sheet == SHEET_FIRST && !menu->is_aiming ? g_strdup_printf("%s. %s", option->label, meaning)
                                                          : g_steal_pointer(&meaning);
}

char *prompt_warning(const BattleMenu *menu, const Game *game) {
    const BattleOption *option = battle_menu_option(menu);
    if (option->refusal)
        return g_strdup(option->refusal);
    FighterId member = battle_actor(&game->battle);
    Fighters foes = fighter_foes(game, member);
    for (int i = 0; i < foes.count; i++) {
        Deed winding = game->battle.stances[foes.items[i]].winding;
        if (forecast_lands_first(game, foes.items[i], member) &&
            forecast_deed(game, foes.items[i], winding, member).damage > 0)
            return g_strdup_printf("%s may land before %s acts again. A guard would lessen it.",
                                   winding.ability->def.title, fighter_name(game, member));
    }
    return NULL;
}

char *prompt_healing(const Game *game, FighterId target, int size) {
    int missing = fighter_trait(game, target, TRAIT_HP) - fighter_vitals(game, target)->hp;
    return missing > 0 ? g_strdup_printf("about +%d", MIN(size, missing)) : g_strdup("unhurt");
}
