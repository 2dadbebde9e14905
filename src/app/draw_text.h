// A survey as text: each map with its corners and coordinates, and a key below.
#pragma once

#include "app/draw_survey.h"

void survey_print(const Survey *survey);
