#include "app/event_json.h"

#include "app/json_fields.h"
#include "game/command_text.h"

void json_add_fighter(cJSON *json, const char *name, FighterId fighter) {
    if (fighter != NOBODY)
        json_add_text(json, name, (char[]){fighter_letter(fighter), '\0'});
}

void json_add_name(cJSON *json, const char *name, const void *definition) {
    if (definition)
        json_add_text(json, name, ((const Definition *)definition)->name);
}

static void add_if_true(cJSON *json, const char *name, bool truth) {
    if (truth)
        json_add(json, name, cJSON_CreateTrue());
}

static void add_feature(cJSON *json, const World *world, const Event *event) {
    const Feature *feature = event->feature;
    if (event->kind == EVENT_BUMP)
        json_add_text(json, "by", feature_names[feature->kind]);
    if (feature_is_barrier(feature))
        json_add_text(json, "name", world_flag(world, feature->needs)->name);
    if (feature->kind == FEATURE_KEY)
        json_add_text(json, "name", world_flag(world, feature->changes[0].flag)->name);
    if (feature->kind == FEATURE_FIGHT)
        json_add_text(json, "name", feature->name);
    json_add_name(json, "name", feature->service);
    if (feature_is_link(feature))
        json_add_text(json, "transition", transition_names[feature->transition]);
    if (feature->kind == FEATURE_PIT || feature->kind == FEATURE_TRAP)
        json_add_int(json, "damage", event->damage);
    json_add_text(json, "text", feature->text);
}

static void add_actor(cJSON *json, const Event *event) {
    json_add_name(json, "is", event->prop_kind);
    json_add_int(json, "x", event->cell.x);
    json_add_int(json, "y", event->cell.y);
}

enum { DIRECTION = 1, ACTOR = 2, TARGET = 4, AMOUNT = 8, GOLD = 16, FLAG = 32 };

// Those of its fields that have no value to mean "none".
static unsigned fields_of(const Event *event) {
    static const unsigned char fields[EVENT_KIND_COUNT] = {
        [EVENT_KEY] = FLAG,           [EVENT_NOTICE] = ACTOR,
        [EVENT_ROUND] = AMOUNT,       [EVENT_UP] = ACTOR,
        [EVENT_ACT] = ACTOR | TARGET, [EVENT_WIND_UP] = ACTOR | TARGET,
        [EVENT_IDLE] = ACTOR,         [EVENT_VICTORY] = AMOUNT | GOLD,
        [EVENT_PAY] = AMOUNT,         [EVENT_METER] = AMOUNT,
        [EVENT_DAMAGE] = AMOUNT,      [EVENT_HEAL] = AMOUNT,
        [EVENT_MP] = AMOUNT,          [EVENT_BARRIER] = AMOUNT,
        [EVENT_LEVEL] = AMOUNT,       [EVENT_LOOT] = ACTOR | TARGET | GOLD,
        [EVENT_TRADE] = GOLD,         [EVENT_HOME] = DIRECTION | GOLD,
        [EVENT_ENTER] = DIRECTION};
    if (event->kind == EVENT_GATE)
        return FLAG;
    return fields[event->kind] |
           (event->kind <= EVENT_BATTLE || event->kind >= EVENT_STRIKE ? DIRECTION : 0) |
           (event_has_vitals(event) ? ACTOR | TARGET : 0);
}

static void add_remarks(cJSON *json, const Event *event) {
    if (event->kind == EVENT_GATE)
        json_add_bool(json, "open", event->open);
    if (event->kind == EVENT_REPAINT)
        json_add_bool(json, "shown", event->open);
    if (event->kind == EVENT_DAMAGE)
        json_add_text(json, "element", element_names[event->element]);
    if (event->soaked > 0)
        json_add_int(json, "soaked", event->soaked);
    if (event->surprise)
        json_add_text(json, "first", event->surprise == SURPRISE_PARTY ? "party" : "monsters");
    json_add_text(json, "text", event->text);
    add_if_true(json, "one_way", event->one_way);
    add_if_true(json, "critical", event->critical);
    add_if_true(json, "weak", event->weak);
    add_if_true(json, "resisted", event->resisted);
    add_if_true(json, "counter", event->counter);
    add_if_true(json, "confused", event->confused);
}

cJSON *event_json(const World *world, const Event *event) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "kind", event_name(event));
    unsigned fields = fields_of(event);
    if (fields & DIRECTION)
        json_add_text(json, "direction", direction_name(event->direction));
    if (fields & FLAG)
        json_add_text(json, "name", world_flag(world, event->flag)->name);
    json_add_fighter(json, "actor", fields & ACTOR ? event->actor : NOBODY);
    json_add_fighter(json, "target", fields & TARGET ? event->target : NOBODY);
    if (fields & AMOUNT)
        json_add_int(json, "amount", event->amount);
    if (fields & GOLD)
        json_add_int(json, "gold", event->gold);
    json_add_name(json, "monster", event->kind == EVENT_APPEAR ? event->monster : NULL);
    json_add_name(json, "ability", event->ability);
    json_add_name(json, "item", event->item);
    json_add_name(json, "status", event->status);
    if (event->prop_kind)
        add_actor(json, event);
    if (event->feature)
        add_feature(json, world, event);
    add_remarks(json, event);
    return json;
}
