#include "emblems.h"

#include "palette.h"

#include <glib.h>

enum { EMBLEMS_ACROSS = 8 };

Image *emblems_draw(void) {
    Image *sheet = image_create(ENAMEL_SIZE * EMBLEMS_ACROSS, rgb(COLOUR_INK));
    const Emblem *lists[] = {GEAR_EMBLEMS, STATUS_EMBLEMS};
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (const Emblem *emblem = lists[i]; *emblem; emblem++) {
            g_autofree Image *cell = enamel_draw(*emblem);
            image_paste_cell(sheet, count++, cell);
        }
    }
    return sheet;
}
