// The billboards that dress a cell: torches, moonbeams and bones. Each stays inside its cell.
#pragma once

#include "gfx/batch.h"
#include "view/lens.h"
#include "view/lighting.h"

typedef struct Props Props;

void props_request(ImageQueue *images);
Props *props_load(ImageQueue *images, GError **error);
void props_destroy(Props *props);

typedef struct {
    Batch *batch;
    const Map *map;
    const Lens *lens;
    double seconds;
} PropsFrame;

// Cells must be drawn from far to near.
void props_draw_cell(const Props *props, const PropsFrame *frame, Cell cell, const CellLights *lights);
