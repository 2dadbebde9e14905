// The fields of the JSON that `run` prints, of which each state has hundreds. cJSON's own functions copy
// every name, and print a number as a double and then parse it back. These keep `name`, so it must outlast
// `json`.
#pragma once

#include <cJSON.h>
#include <stdbool.h>

// Takes the value, and returns it.
cJSON *json_add(cJSON *json, const char *name, cJSON *value);

void json_add_int(cJSON *json, const char *name, int number);
void json_add_bool(cJSON *json, const char *name, bool truth);

// Adds nothing for NULL.
void json_add_text(cJSON *json, const char *name, const char *text);
