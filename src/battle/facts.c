#include "battle/facts.h"

#include "battle/layout.h"
#include "content/describe.h"
#include "game/fighter.h"
#include "ui/gauge.h"
#include "ui/icon.h"
#include "ui/palette.h"
#include "ui/party_card.h"

bool facts_are_known(const Game *game, FighterId fighter) {
    return !fighter_is_foe(fighter) ||
           lore_is_whole(game->party.bestiary[fighter_monster(game, fighter)->def.index]);
}

static void add_condition(Pane *pane, Condition condition) {
    const Status *status = condition.status;
    pane_add(pane, (Block){.emblem.icon = status->icon,
                           .label = status->def.title,
                           .value = condition.turns > 0 ? pane_format(pane, "%d turn%s", condition.turns,
                                                                      condition.turns == 1 ? "" : "s")
                                                        : NULL,
                           .text = pane_keep(pane, describe_status(status)),
                           .tone = status->harmful ? COLOUR_HARM : COLOUR_BOON});
}

static void add_barrier(Pane *pane, const Vitals *vitals) {
    if (vitals->barrier > 0)
        pane_add(pane, (Block){.emblem.icon = "guard",
                               .label = "Barrier",
                               .value = pane_format(pane, "%d", vitals->barrier),
                               .text = "Soaks up that much damage before any HP are lost."});
}

static void add_meter(Pane *pane, const Character *member) {
    int spurs[SPUR_COUNT];
    for (int spur = 0; spur < SPUR_COUNT; spur++)
        spurs[spur] = character_spur(member, spur);
    pane_add(pane, (Block){.emblem.icon = "gem",
                           .label = "Evocation",
                           .value = pane_format(pane, "%d/%d", member->vitals.meter, METER_FULL),
                           .text = pane_keep(pane, describe_spurs(spurs)),
                           .tone = COLOUR_SOUL});
}

static void add_resistances(Pane *pane, const Traits *traits) {
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        int resistance = traits->of[TRAIT_RESIST + element];
        if (resistance != 0)
            pane_add(pane, (Block){.emblem.icon = icon_of_element(element),
                                   .label = pane_format(pane, "%s %s", resistance < 0 ? "Weak to" : "Resists",
                                                        element_names[element]),
                                   .value = pane_format(pane, "%+d%% damage", -resistance),
                                   .tone = resistance < 0 ? COLOUR_BOON : COLOUR_MUTED});
    }
}

static void add_stats(Pane *pane, const Traits *traits) {
    GString *text = g_string_new(NULL);
    for (Trait stat = TRAIT_MIGHT; stat < STAT_COUNT; stat++)
        g_string_append_printf(text, "%s%s\u00a0%d", text->len ? ", " : "", trait_def(stat)->label,
                               traits->of[stat]);
    pane_add(pane, (Block){.text = pane_keep(pane, g_string_free(text, FALSE))});
}

static Block title_of(Pane *pane, const Game *game, FighterId fighter) {
    const char *row = fighter_is_in_back(game, fighter) ? "back" : "front";
    Block title = {.kind = BLOCK_TITLE, .label = fighter_name(game, fighter)};
    if (fighter_is_foe(fighter)) {
        const Monster *monster = title.emblem.monster = fighter_monster(game, fighter);
        title.text = pane_format(pane, "Level %d %s, %s row", monster->level, kin_names[monster->kin], row);
    } else {
        const Character *member = &game->party.members[fighter];
        title.emblem = (Emblem){.portrait = member->portrait, .class = member->class};
        title.text = pane_format(pane, "Level %d %s, %s row", member->level, member->class->def.title, row);
    }
    return title;
}

static void add_health(Pane *pane, const Game *game, FighterId fighter, const char *meaning) {
    pane_add(pane, (Block){.emblem.icon = "heart",
                           .label = "HP",
                           .value = pane_format(pane, "%d/%d", fighter_vitals(game, fighter)->hp,
                                                fighter_trait(game, fighter, TRAIT_HP)),
                           .text = meaning,
                           .tone = COLOUR_TEXT});
}

void facts_of_fighter(Pane *pane, const Game *game, FighterId fighter) {
    const Vitals *vitals = fighter_vitals(game, fighter);
    const Ability *winding = game->battle.stances[fighter].winding.ability;
    Traits traits = fighter_traits(game, fighter);
    pane_add(pane, title_of(pane, game, fighter));
    if (winding)
        pane_add(pane, (Block){.emblem.icon = "target",
                               .label = winding->def.title,
                               .value = "next turn",
                               .text = pane_keep(pane, describe_ability(winding)),
                               .tone = COLOUR_HARM});
    add_barrier(pane, vitals);
    for (int i = 0; i < vitals->condition_count; i++)
        add_condition(pane, vitals->conditions[i]);
    if (!facts_are_known(game, fighter)) {
        const char *way =
            game->battle.is_boss ? "Study it" : pane_format(pane, "Slay %d, or study one,", SLAIN_TO_KNOW);
        pane_add(pane, (Block){.kind = BLOCK_ASIDE,
                               .text = pane_format(pane, "%s to learn its strengths and weaknesses.", way)});
        return;
    }
    if (fighter_is_foe(fighter))
        add_health(pane, game, fighter, NULL);
    else
        add_meter(pane, &game->party.members[fighter]);
    add_resistances(pane, &traits);
    add_stats(pane, &traits);
}

bool facts_of_part(Pane *pane, const Game *game, const Cast *cast, FighterId fighter, vec2s point) {
    const Vitals *vitals = fighter_vitals(game, fighter);
    const Condition *condition = gauge_condition_at(battle_layout_conditions(cast, fighter), vitals, point);
    Rect card = cast->figures[fighter].place;
    if (condition) {
        add_condition(pane, *condition);
    } else if (fighter_is_foe(fighter)) {
        return false;
    } else if (rect_contains(party_card_part(card, CARD_HP), point)) {
        add_health(pane, game, fighter, trait_def(TRAIT_HP)->meaning);
        add_barrier(pane, vitals);
    } else if (rect_contains(party_card_part(card, CARD_MP), point)) {
        pane_add(pane, (Block){.emblem.icon = "tome",
                               .label = "MP",
                               .value = pane_format(pane, "%d/%d", vitals->mp,
                                                    fighter_trait(game, fighter, TRAIT_MP)),
                               .text = trait_def(TRAIT_MP)->meaning,
                               .tone = COLOUR_TEXT});
    } else if (rect_contains(party_card_part(card, CARD_METER), point)) {
        add_meter(pane, &game->party.members[fighter]);
    }
    return pane->blocks->len > 0;
}
