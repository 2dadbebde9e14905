#include "app/event_json.h"
#include "app/json_fields.h"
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
    json_add_int(json, "hp", vitals->hp);
    json_add_int(json, "max_hp", traits->of[TRAIT_HP]);
    json_add_int(json, "barrier", vitals->barrier);
    json_add_text(json, "row", vitals->row == ROW_FRONT ? "front" : "back");
    cJSON *statuses = json_add(json, "statuses", cJSON_CreateObject());
    for (int i = 0; i < vitals->condition_count; i++)
        json_add_int(statuses, vitals->conditions[i].status->def.name, vitals->conditions[i].turns);
}

static void add_character(cJSON *json, const Character *character) {
    Traits traits = character_traits(character);
    json_add_text(json, "name", character->name);
    json_add_name(json, "class", character->class);
    json_add_int(json, "level", character->level);
    json_add_name(json, "subclass", character->subclass);
    if (!character->subclass)
        json_add(json, "subclass", cJSON_CreateNull());
    json_add_int(json, "experience", character->experience);
    add_vitals(json, &character->vitals, &traits);
    json_add_int(json, "mp", character->vitals.mp);
    json_add_int(json, "max_mp", traits.of[TRAIT_MP]);
    json_add_int(json, "evocation", character->vitals.meter);
    cJSON *gear = json_add(json, "gear", cJSON_CreateObject());
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        json_add_name(gear, slot_names[slot], character->gear[slot]);
}

static void add_party(cJSON *state, const Game *game) {
    const Party *party = &game->party;
    cJSON *members = json_add(state, "party", cJSON_CreateArray());
    for (int i = 0; i < party->member_count; i++)
        add_character(add_object(members), &party->members[i]);
    cJSON *reserves = game->mode == MODE_GUILD ? json_add(state, "reserves", cJSON_CreateArray()) : NULL;
    for (int i = 0; reserves && i < party->reserve_count; i++)
        add_character(add_object(reserves), &party->reserves[i]);
    json_add_int(state, "gold", party->gold);
    cJSON *pack = json_add(state, "pack", cJSON_CreateObject());
    for (int i = 0; i < rules_count(game_rules(game), DEFINES_ITEM); i++) {
        const Item *item = rules_get(game_rules(game), DEFINES_ITEM, i);
        if (party_count_of(party, item) > 0)
            json_add_int(pack, item->def.name, party_count_of(party, item));
    }
}

static void add_battle(cJSON *state, const Game *game) {
    const Battle *battle = &game->battle;
    cJSON *json = json_add(state, "battle", cJSON_CreateObject());
    json_add_int(json, "round", battle->round);
    json_add_fighter(json, "actor", battle_actor(battle));
    cJSON *order = json_add(json, "order", cJSON_CreateArray());
    for (int i = battle->turn; i < battle->order_count; i++)
        if (fighter_stands(game, battle->order[i]))
            cJSON_AddItemToArray(order, cJSON_CreateString((char[]){fighter_letter(battle->order[i]), '\0'}));
    cJSON *monsters = json_add(json, "monsters", cJSON_CreateArray());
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
    json_add_text(state, "map", game->map->name);
    json_add_int(state, "x", game->pose.cell.x);
    json_add_int(state, "y", game->pose.cell.y);
    json_add_text(state, "facing", direction_name(game->pose.facing));
    json_add_text(state, "mode", mode_names[game->mode]);
    json_add_bool(state, "won", game->won);
    cJSON *keys = json_add(state, "keys", cJSON_CreateArray());
    for (int i = 0; i < world_flag_count(game->dungeon->world); i++)
        if (game->flags[i] && world_flag(game->dungeon->world, i)->is_key)
            cJSON_AddItemToArray(keys, cJSON_CreateString(world_flag(game->dungeon->world, i)->name));
    json_add_int(state, "danger", game->danger);
}

static void add_descent(cJSON *state, const Descent *descent) {
    json_add_int(state, "depth", descent->depth);
    json_add_int(state, "score", descent->score);
    json_add_bool(state, "over", descent->is_over);
}

static void add_actor(cJSON *json, const Actor *actor) {
    json_add_name(json, "is", actor->kind);
    if (actor->placing)
        json_add_text(json, "name", actor->placing->name);
    json_add_int(json, "x", actor->pose.cell.x);
    json_add_int(json, "y", actor->pose.cell.y);
    json_add_text(json, "facing", direction_name(actor->pose.facing));
    if (kind_roams(actor->kind)) {
        json_add_bool(json, "chasing", actor->is_chasing);
        json_add_int(json, "stun", actor->stun);
        json_add_int(json, "wounds", actor->wounds);
    }
    if (actor->is_emptied)
        json_add(json, "emptied", cJSON_CreateTrue());
}

static void add_actors(cJSON *state, const Game *game) {
    cJSON *actors = json_add(state, "actors", cJSON_CreateArray());
    for (int i = 0; i < troupe_count(game_troupe(game)); i++)
        if (!troupe_get(game_troupe(game), i)->is_gone)
            add_actor(add_object(actors), troupe_get(game_troupe(game), i));
    json_add_name(state, "carrying", game->carried);
    json_add_int(state, "grace", game->grace);
}

static void add_choices(cJSON *state, const Game *game) {
    cJSON *json = json_add(state, "choices", cJSON_CreateArray());
    g_autoptr(GArray) choices = game_choices(game);
    for (guint i = 0; i < choices->len; i++) {
        g_autofree char *text = command_write(&g_array_index(choices, Command, i));
        cJSON_AddItemToArray(json, cJSON_CreateString(text));
    }
}

static void add_dialogue(cJSON *state, const Dialogue *dialogue) {
    cJSON *json = json_add(state, "dialogue", cJSON_CreateObject());
    if (dialogue->title)
        json_add_text(json, dialogue->is_scene ? "scene" : "speaker", dialogue->title);
    json_add_text(json, "text", dialogue->text);
    json_add(json, "choices", cJSON_CreateStringArray(dialogue->choices, dialogue->choice_count));
}

static void add_journal(cJSON *state, const Game *game) {
    cJSON *list = json_add(state, "journal", cJSON_CreateArray());
    g_autoptr(GArray) entries = journal_read(game);
    for (guint i = 0; i < entries->len; i++) {
        JournalEntry entry = g_array_index(entries, JournalEntry, i);
        cJSON *json = cJSON_CreateObject();
        json_add_text(json, "quest", entry.quest->name);
        json_add_text(json, "text", entry.step->text);
        json_add_bool(json, "main", entry.quest->is_main);
        json_add_bool(json, "done", entry.step->is_ending);
        cJSON_AddItemToArray(list, json);
    }
}

static void add_variables(cJSON *state, Ledger *variables) {
    cJSON *json = json_add(state, "variables", cJSON_CreateObject());
    for (GTreeNode *node = g_tree_node_first(variables); node; node = g_tree_node_next(node)) {
        const Value *value = g_tree_node_value(node);
        g_autofree char *spelling = value_spell(*value);
        json_add(json, g_tree_node_key(node),
                 value->text ? cJSON_CreateString(value->text) : cJSON_CreateRaw(spelling));
    }
}

cJSON *state_json(const Game *game, const char *error) {
    cJSON *state = cJSON_CreateObject();
    add_place(state, game);
    if (game->descent.depth > 0)
        add_descent(state, &game->descent);
    cJSON *events = json_add(state, "events", cJSON_CreateArray());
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
    json_add_text(state, "error", error);
    return state;
}

void print_state(const Game *game, const char *error) {
    print_json(state_json(game, error));
}
