// Sparks on the canvas.
#pragma once

#include "ui/canvas.h"
#include "view/sparks.h"

void spark_draw(Canvas *canvas, Spark spark, Rect place, float degrees, vec4s colour);

// A colour that mostly adds to what is under it.
vec4s spark_light(unsigned hex, float strength);
