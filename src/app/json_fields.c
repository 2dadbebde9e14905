#include "app/json_fields.h"

#include <stdio.h>

cJSON *json_add(cJSON *json, const char *name, cJSON *value) {
    cJSON_AddItemToObjectCS(json, name, value);
    return value;
}

void json_add_int(cJSON *json, const char *name, int number) {
    char digits[sizeof "-2147483648"];
    snprintf(digits, sizeof digits, "%d", number);
    json_add(json, name, cJSON_CreateRaw(digits));
}

void json_add_bool(cJSON *json, const char *name, bool truth) {
    json_add(json, name, cJSON_CreateBool(truth));
}

void json_add_text(cJSON *json, const char *name, const char *text) {
    if (text)
        json_add(json, name, cJSON_CreateString(text));
}
