// Secret rooms. Each fills a hole that the floor goes round, so that a careful map gives it away.
#pragma once

#include "generate/floor.h"

void secrets_hide(Floor *floor, bool has_boomerang);
