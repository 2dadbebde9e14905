// The sprites that blows, spells and other flourishes are made of.
#pragma once

#include "ui/canvas.h"

// In the order of their sheet.
typedef enum {
    SPARK_SLASH,
    SPARK_STREAK,
    SPARK_BURST,
    SPARK_CLAW,
    SPARK_ARROW,
    SPARK_FLAME,
    SPARK_SHARD,
    SPARK_BOLT,
    SPARK_GLINT,
    SPARK_SMOKE,
    SPARK_BUBBLE,
    SPARK_RING,
    SPARK_SEAL,
    SPARK_WARD,
    SPARK_CHEVRON,
    SPARK_BEAM,
} Spark;

void spark_draw(Canvas *canvas, Spark spark, Rect place, float degrees, vec4s colour);

// A colour that mostly adds to what is under it.
vec4s spark_light(unsigned hex, float strength);

// From 0 to 1, and always the same for the same two numbers.
float spark_chance(unsigned seed, unsigned trait);
