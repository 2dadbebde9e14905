#include "app/autoplay_report.h"

static void add_count(cJSON *json, const char *name, int64_t count) {
    cJSON_AddNumberToObject(json, name, (double)count);
}

static cJSON *floor_json(const FloorRecord *floor) {
    static const char *const names[TALLY_COUNT] = {"steps", "fights", "rounds", "deaths", "wipes", "trips",
                                                   "hints", "earned", "bought", "level",  "gold",  "wanted"};
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "map", floor->map->name);
    for (Tally tally = 0; tally < TALLY_COUNT; tally++)
        cJSON_AddNumberToObject(json, names[tally],
                                (double)floor->of[tally] / (tally == TALLY_LEVEL ? 100 : 1));
    return json;
}

static cJSON *boss_json(const BossRecord *boss) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "monster", boss->leader->def.name);
    if (boss->fight)
        cJSON_AddStringToObject(json, "fight", boss->fight->name);
    cJSON_AddStringToObject(json, "map", boss->map->name);
    cJSON_AddNumberToObject(json, "level", boss->level / 100.0);
    add_count(json, "tries", boss->tries);
    add_count(json, "rounds", boss->rounds);
    add_count(json, "deaths", boss->deaths);
    add_count(json, "wipes", boss->wipes);
    cJSON_AddBoolToObject(json, "beaten", boss->is_beaten);
    return json;
}

static cJSON *ending_json(const Chronicle *chronicle) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "map", chronicle->map->name);
    add_count(json, "x", chronicle->cell.x);
    add_count(json, "y", chronicle->cell.y);
    cJSON_AddStringToObject(json, "why", chronicle->why);
    return json;
}

cJSON *chronicle_json(const Chronicle *chronicle, uint64_t seed) {
    cJSON *json = cJSON_CreateObject();
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, seed);
    cJSON_AddRawToObject(json, "seed", digits);
    cJSON_AddBoolToObject(json, "won", chronicle->won);
    add_count(json, "turns", chronicle->turns);
    add_count(json, "battles", chronicle->battles);
    add_count(json, "wipes", chronicle->wipes);
    add_count(json, "deaths", chronicle->deaths);
    add_count(json, "hints", chronicle->hints);
    cJSON *floors = cJSON_AddArrayToObject(json, "floors"), *bosses = cJSON_AddArrayToObject(json, "bosses");
    for (guint i = 0; i < chronicle->floors->len; i++)
        cJSON_AddItemToArray(floors, floor_json(chronicle_floor(chronicle, i)));
    for (guint i = 0; i < chronicle->bosses->len; i++)
        cJSON_AddItemToArray(bosses, boss_json(chronicle_boss(chronicle, i)));
    cJSON_AddItemToObject(json, "gave_up", chronicle->won ? cJSON_CreateNull() : ending_json(chronicle));
    return json;
}

cJSON *runs_json(const GPtrArray *chronicles, uint64_t seed) {
    cJSON *json = cJSON_CreateObject(), *runs = cJSON_CreateArray();
    int wins = 0;
    for (guint i = 0; i < chronicles->len; i++) {
        const Chronicle *chronicle = chronicles->pdata[i];
        wins += chronicle->won;
        cJSON_AddItemToArray(runs, chronicle_json(chronicle, seed + i));
    }
    add_count(json, "wins", wins);
    cJSON_AddItemToObject(json, "runs", runs);
    return json;
}
