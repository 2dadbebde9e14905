// A survey as a picture: a card for each map, with the legend and the faults below.
#pragma once

#include "app/draw_survey.h"

// Needs no display. Maps that would make it too large are left out, which it says, on standard error too.
bool survey_save_picture(const Survey *survey, const char *path, GError **error);
