// Loose cloth of any form: cloaks, skirts, sleeves, shrouds and hoods.
#pragma once

#include "path.h"

enum { DRAPE_MAX_ROWS = 6 };

// A sheet stretched through rows, from the top down to the hem. Each row runs across the cloth, all the same
// way, and its radii give the depth of the folds there.
typedef struct {
    const Material *material;
    const Material *trim; // optional: a band near the hem
    int folds;
    float tatter; // how much of the length the worst tear takes, from 0 to 1
    int holes;
    bool is_closed; // for rows from cloth_row: it goes on round the back
    Path rows[DRAPE_MAX_ROWS];
} Drape;

// Its part stays current, so that it can be painted.
void cloth_drape(Sculpture *model, Drape drape);

// A level row round the front and sides of a body, from left to right.
Path cloth_row(vec3s centre, vec2s radii, float fold_depth);

// The arc that joins the ends of such a row.
Path cloth_row_behind(const Path *row);

// These two fit a life-size head that faces +z with its eyes at y = 0.
void cloth_hood(Sculpture *model, const Material *material);
void cloth_scarf(Sculpture *model, const Material *material);
