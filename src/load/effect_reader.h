// The children of an ability.
#pragma once

#include "load/rule_fields.h"

extern const RuleList effect_list;
