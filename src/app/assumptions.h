// The declared effects of scripts, which a proof takes on trust, as `check` lists them.
#pragma once

#include "content/world.h"

#include <cJSON.h>

void assumptions_add_json(cJSON *json, const World *world);
void assumptions_print(const World *world);
