// The picture of `gen --watch`: the floor as the automap would show it, and beside it the buds that wait.
#pragma once

#include "app/nursery.h"
#include "ui/canvas.h"

void nursery_draw(const Nursery *nursery, Canvas *canvas);
