#include "support/json.h"

#include <stdbool.h>

cJSON *json_parse(const char *text) {
    cJSON *json = cJSON_ParseWithOpts(text, NULL, true);
    if (!json || !g_utf8_validate(text, -1, NULL))
        g_error("this is not JSON: %s", text);
    return json;
}

cJSON *json_parse_lines(const char *text) {
    g_assert_true(g_str_has_suffix(text, "\n"));
    cJSON *array = cJSON_CreateArray();
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; line[1]; line++)
        cJSON_AddItemToArray(array, json_parse(*line));
    return array;
}

const cJSON *json_field(const cJSON *object, const char *name) {
    const cJSON *field = cJSON_GetObjectItemCaseSensitive(object, name);
    if (!field)
        g_error("there is no \"%s\" in %s", name, cJSON_PrintUnformatted(object));
    return field;
}

const cJSON *json_item(const cJSON *array, int index) {
    g_assert_true(cJSON_IsArray(array));
    g_assert_cmpint(index, <, cJSON_GetArraySize(array));
    return cJSON_GetArrayItem(array, index);
}

const char *json_string(const cJSON *object, const char *name) {
    g_assert_true(cJSON_IsString(json_field(object, name)));
    return json_field(object, name)->valuestring;
}

double json_number(const cJSON *object, const char *name) {
    g_assert_true(cJSON_IsNumber(json_field(object, name)));
    return json_field(object, name)->valuedouble;
}

char *state_pose(const cJSON *state) {
    return g_strdup_printf("%g,%g %s", json_number(state, "x"), json_number(state, "y"),
                           json_string(state, "facing"));
}
