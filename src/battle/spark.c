#include "battle/spark.h"

void spark_draw(Canvas *canvas, Spark spark, Rect place, float degrees, vec4s colour) {
    canvas_stamp(canvas, &(Stamp){.art = ART_SPARKS,
                                  .place = place,
                                  .source = spark_source(spark),
                                  .rotation = degrees,
                                  .colour = colour});
}

vec4s spark_light(unsigned hex, float strength) {
    vec4s colour = paint(hex, strength);
    colour.w *= 0.4F;
    return colour;
}
