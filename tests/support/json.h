// Reads what the game prints. Each of these asserts that the field is there, and of its type.
#pragma once

#include <cJSON.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

// Asserts that the text is one value and nothing else.
cJSON *json_parse(const char *text);

// An array of the value on each line.
cJSON *json_parse_lines(const char *text);

const cJSON *json_field(const cJSON *object, const char *name);
const cJSON *json_item(const cJSON *array, int index);
const char *json_string(const cJSON *object, const char *name);
double json_number(const cJSON *object, const char *name);

// The party's pose in a state, such as "3,4 north".
char *state_pose(const cJSON *state);
