// An event as `run` prints it: see docs/commands.md.
#pragma once

#include "game/game.h"

#include <cJSON.h>

cJSON *event_json(const World *world, const Event *event);

// "1" or "a"
void json_add_fighter(cJSON *json, const char *name, FighterId fighter);

// Adds nothing for NULL.
void json_add_name(cJSON *json, const char *name, const void *definition);
