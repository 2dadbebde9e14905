#include "battle/spark.h"

#include "base/rng.h"

enum { SPARKS_ACROSS = 4 };

void spark_draw(Canvas *canvas, Spark spark, Rect place, float degrees, vec4s colour) {
    canvas_stamp(canvas, &(Stamp){.art = ART_SPARKS,
                                  .place = place,
                                  .source = rect_of_sheet((int)spark, SPARKS_ACROSS),
                                  .rotation = degrees,
                                  .colour = colour});
}

vec4s spark_light(unsigned hex, float strength) {
    vec4s colour = paint(hex, strength);
    colour.w *= 0.4F;
    return colour;
}

float spark_chance(unsigned seed, unsigned trait) {
    Rng rng = {(uint64_t)seed << 32 | trait};
    return (float)rng_below(&rng, 1024) / 1023;
}
