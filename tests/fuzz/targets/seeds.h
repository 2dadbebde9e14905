// Seeds are made afresh from maps/, data/, the manual and random play, so they keep up with the formats.
#pragma once

#include "targets.h"

void add_map_seeds(Bench *bench, GPtrArray *seeds);
void add_rule_seeds(Bench *bench, GPtrArray *seeds);
void add_save_seeds(Bench *bench, GPtrArray *seeds);
void add_settings_seeds(Bench *bench, GPtrArray *seeds);
void add_command_seeds(Bench *bench, GPtrArray *seeds);
