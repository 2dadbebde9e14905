#include "view/sparks.h"

#include "base/rng.h"

enum { SPARKS_ACROSS = 4 };

Rect spark_source(Spark spark) {
    return rect_of_sheet((int)spark, SPARKS_ACROSS);
}

float spark_chance(unsigned seed, unsigned trait) {
    Rng rng = {(uint64_t)seed << 32 | trait};
    return (float)rng_below(&rng, 1024) / 1023;
}
