#include "script.h"

#include "noise.h"

#include <glib.h>

// Each digit is a point of a three by three lattice, counted along the rows from the bottom left.
static const char *const LETTERS[] = {"0653", "172",  "6147", "3782",  "31573", "6152", "6740",
                                      "8352", "0374", "0682", "60245", "",      ""};

Polygon script_letter(int id) {
    Polygon stroke = {0};
    for (const char *digit = LETTERS[(int)(noise_hash(id, 9) * 65535) % G_N_ELEMENTS(LETTERS)]; *digit;
         digit++) {
        int row = (*digit - '0') / 3;
        polygon_add(&stroke, xy((*digit - '0') % 3 - 1, row - 1));
    }
    return stroke;
}
