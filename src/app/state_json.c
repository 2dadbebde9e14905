#include "app/event_json.h"
#include "app/output.h"
#include "game/choices.h"
#include "game/command_text.h"
#include "game/fighter.h"
#include "game/journal.h"

static cJSON *add_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_vitals(cJSON *json, const Vitals *vitals, const Traits *traits) {
    cJSON_AddNumberToObject(json, "hp", vitals->hp);
    cJSON_AddNumberToObject(json, "max_hp", traits->of[TRAIT_HP]);
    cJSON_AddNumberToObject(json, "barrier", vitals->barrier);
    cJSON_AddStringToObject(json, "row", vitals->row == ROW_FRONT ? "front" : "back");
    cJSON *statuses = cJSON_AddObjectToObject(json, "statuses");
    for (int i = 0; i < vitals->condition_count; i++)
        cJSON_AddNumberToObject(statuses, vitals->conditions[i].status->def.name,
                                vitals->conditions[i].turns);
}

static void add_character(cJSON *json, const Character *character) {
    Traits traits = character_traits(character);
    cJSON_AddStringToObject(json, "name", character->name);
    json_add_name(json, "class", character->class);
    cJSON_AddNumberToObject(json, "level", character->level);
    json_add_name(json, "subclass", character->subclass);
    if (!character->subclass)
        cJSON_AddNullToObject(json, "subclass");
    cJSON_AddNumberToObject(json, "experience", character->experience);
    add_vitals(json, &character->vitals, &traits);
    cJSON_AddNumberToObject(json, "mp", character->vitals.mp);
    cJSON_AddNumberToObject(json, "max_mp", traits.of[TRAIT_MP]);
    cJSON_AddNumberToObject(json, "evocation", character->vitals.meter);
    cJSON *gear = cJSON_AddObjectToObject(json, "gear");
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        json_add_name(gear, slot_names[slot], character->gear[slot]);
}

static void add_party(cJSON *state, const Game *game) {
    const Party *party = &game->party;
    cJSON *members = cJSON_AddArrayToObject(state, "party");
    for (int i = 0; i < party->member_count; i++)
        add_character(add_object(members), &party->members[i]);
    cJSON *reserves = game->mode == MODE_GUILD ? cJSON_AddArrayToObject(state, "reserves") : NULL;
    for (int i = 0; reserves && i < party->reserve_count; i++)
        add_character(add_object(reserves), &party->reserves[i]);
    cJSON_AddNumberToObject(state, "gold", party->gold);
    cJSON *pack = cJSON_AddObjectToObject(state, "pack");
    for (int i = 0; i < rules_count(game_rules(game), DEFINES_ITEM); i++) {
        const Item *item = rules_get(game_rules(game), DEFINES_ITEM, i);
        if (party_count_of(party, item) > 0)
            cJSON_AddNumberToObject(pack, item->def.name, party_count_of(party, item));
    }
}

static void add_battle(cJSON *state, const Game *game) {
    const Battle *battle = &game->battle;
    cJSON *json = cJSON_AddObjectToObject(state, "battle");
    cJSON_AddNumberToObject(json, "round", battle->round);
    json_add_fighter(json, "actor", battle_actor(battle));
    cJSON *order = cJSON_AddArrayToObject(json, "order");
    for (int i = battle->turn; i < battle->order_count; i++)
        if (fighter_stands(game, battle->order[i]))
            cJSON_AddItemToArray(order, cJSON_CreateString((char[]){fighter_letter(battle->order[i]), '\0'}));
    cJSON *monsters = cJSON_AddArrayToObject(json, "monsters");
    Fighters foes = fighter_foes(game, 0);
    for (int i = 0; i < foes.count; i++) {
        cJSON *monster = add_object(monsters);
        Traits traits = fighter_traits(game, foes.items[i]);
        json_add_fighter(monster, "letter", foes.items[i]);
        json_add_name(monster, "name", fighter_monster(game, foes.items[i]));
        add_vitals(monster, fighter_vitals(game, foes.items[i]), &traits);
        json_add_name(monster, "winding_up", battle->stances[foes.items[i]].winding.ability);
    }
}

static void add_place(cJSON *state, const Game *game) {
    cJSON_AddStringToObject(state, "map", game->map->name);
    cJSON_AddNumberToObject(state, "x", game->pose.cell.x);
    cJSON_AddNumberToObject(state, "y", game->pose.cell.y);
    cJSON_AddStringToObject(state, "facing", direction_name(game->pose.facing));
    cJSON_AddStringToObject(state, "mode", mode_names[game->mode]);
    cJSON_AddBoolToObject(state, "won", game->won);
    cJSON *keys = cJSON_AddArrayToObject(state, "keys");
    for (int i = 0; i < world_flag_count(game->dungeon->world); i++)
        if (game->flags[i] && world_flag(game->dungeon->world, i)->is_key)
            cJSON_AddItemToArray(keys, cJSON_CreateString(world_flag(game->dungeon->world, i)->name));
    cJSON_AddNumberToObject(state, "danger", game->danger);
}

static void add_descent(cJSON *state, const Descent *descent) {
    cJSON_AddNumberToObject(state, "depth", descent->depth);
    cJSON_AddNumberToObject(state, "score", descent->score);
    cJSON_AddBoolToObject(state, "over", descent->is_over);
}

static void add_actor(cJSON *json, const Actor *actor) {
    json_add_name(json, "is", actor->kind);
    if (actor->placing && actor->placing->name)
        cJSON_AddStringToObject(json, "name", actor->placing->name);
    cJSON_AddNumberToObject(json, "x", actor->pose.cell.x);
    cJSON_AddNumberToObject(json, "y", actor->pose.cell.y);
    cJSON_AddStringToObject(json, "facing", direction_name(actor->pose.facing));
    if (kind_roams(actor->kind)) {
        cJSON_AddBoolToObject(json, "chasing", actor->is_chasing);
        cJSON_AddNumberToObject(json, "stun", actor->stun);
        cJSON_AddNumberToObject(json, "wounds", actor->wounds);
    }
    if (actor->is_emptied)
        cJSON_AddTrueToObject(json, "emptied");
}

static void add_actors(cJSON *state, const Game *game) {
    cJSON *actors = cJSON_AddArrayToObject(state, "actors");
    for (int i = 0; i < troupe_count(game_troupe(game)); i++)
        if (!troupe_get(game_troupe(game), i)->is_gone)
            add_actor(add_object(actors), troupe_get(game_troupe(game), i));
    json_add_name(state, "carrying", game->carried);
    cJSON_AddNumberToObject(state, "grace", game->grace);
}

static void add_choices(cJSON *state, const Game *game) {
    cJSON *json = cJSON_AddArrayToObject(state, "choices");
    g_autoptr(GArray) choices = game_choices(game);
    for (guint i = 0; i < choices->len; i++) {
        g_autofree char *text = command_write(&g_array_index(choices, Command, i));
        cJSON_AddItemToArray(json, cJSON_CreateString(text));
    }
}

static void add_dialogue(cJSON *state, const Dialogue *dialogue) {
    cJSON *json = cJSON_AddObjectToObject(state, "dialogue");
    if (dialogue->title)
        cJSON_AddStringToObject(json, dialogue->is_scene ? "scene" : "speaker", dialogue->title);
    cJSON_AddStringToObject(json, "text", dialogue->text);
    cJSON_AddItemToObject(json, "choices",
                          cJSON_CreateStringArray(dialogue->choices, dialogue->choice_count));
}

static void add_journal(cJSON *state, const Game *game) {
    cJSON *list = cJSON_AddArrayToObject(state, "journal");
    g_autoptr(GArray) entries = journal_read(game);
    for (guint i = 0; i < entries->len; i++) {
        JournalEntry entry = g_array_index(entries, JournalEntry, i);
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "quest", entry.quest->name);
        cJSON_AddStringToObject(json, "text", entry.step->text);
        cJSON_AddBoolToObject(json, "main", entry.quest->is_main);
        cJSON_AddBoolToObject(json, "done", entry.step->is_ending);
        cJSON_AddItemToArray(list, json);
    }
}

static void add_variables(cJSON *state, Ledger *variables) {
    cJSON *json = cJSON_AddObjectToObject(state, "variables");
    for (GTreeNode *node = g_tree_node_first(variables); node; node = g_tree_node_next(node)) {
        const Value *value = g_tree_node_value(node);
        g_autofree char *spelling = value_spell(*value);
        cJSON_AddItemToObject(json, g_tree_node_key(node),
                              value->text ? cJSON_CreateString(value->text) : cJSON_CreateRaw(spelling));
    }
}

cJSON *state_json(const Game *game, const char *error) {
    cJSON *state = cJSON_CreateObject();
    add_place(state, game);
    if (game->descent.depth > 0)
        add_descent(state, &game->descent);
    cJSON *events = cJSON_AddArrayToObject(state, "events");
    for (int i = 0; !error && i < game_event_count(game); i++)
        cJSON_AddItemToArray(events,
                             event_json(game->dungeon->world, &g_array_index(game->events, Event, i)));
    add_choices(state, game);
    add_party(state, game);
    add_actors(state, game);
    if (game->mode == MODE_BATTLE)
        add_battle(state, game);
    if (game->mode == MODE_DIALOGUE)
        add_dialogue(state, &game->dialogue);
    if (game->dungeon->world->interpreter)
        add_variables(state, game->plot.ledgers[LEDGER_VARIABLES]);
    if (world_quest_count(game->dungeon->world) > 0)
        add_journal(state, game);
    if (error)
        cJSON_AddStringToObject(state, "error", error);
    return state;
}

void print_state(const Game *game, const char *error) {
    print_json(state_json(game, error));
}
