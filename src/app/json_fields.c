#include "app/json_fields.h"

#include <stdlib.h>

cJSON *json_add(cJSON *json, const char *name, cJSON *value) {
    cJSON_AddItemToObjectCS(json, name, value);
    return value;
}

// printf would take an eighth of all the time of `run`.
void json_add_int(cJSON *json, const char *name, int number) {
    char digits[sizeof "-2147483648"];
    char *first = digits + sizeof digits - 1;
    *first = '\0';
    for (int rest = number; rest != 0 || !*first; rest /= 10)
        *--first = (char)('0' + abs(rest % 10));
    if (number < 0)
        *--first = '-';
    json_add(json, name, cJSON_CreateRaw(first));
}

void json_add_bool(cJSON *json, const char *name, bool truth) {
    json_add(json, name, cJSON_CreateBool(truth));
}

void json_add_text(cJSON *json, const char *name, const char *text) {
    if (text)
        json_add(json, name, cJSON_CreateString(text));
}
