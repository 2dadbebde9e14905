#include "prover/layouts/layouts.h"
#include "prover/layouts/sketch.h"

char *layout_mazes(int count, int side, int one_way_percent, bool has_goal, uint64_t seed) {
    Rng rng = {seed};
    GString *xml = g_string_new("<maps>\n");
    for (int i = 0; i < count; i++) {
        g_auto(Sketch) sketch = sketch_create(side, side);
        sketch_carve(&sketch, (Area){{0, 0}, {side - 1, side - 1}}, one_way_percent, &rng);
        g_string_append_printf(xml, "<map name='M%d'>\n", i);
        sketch_write(&sketch, xml);
        g_string_append(xml, "<start at='0,0'/>\n");
        if (i + 1 < count)
            g_string_append_printf(xml, "<stairs at='%d,%d' map='M%d' to='0,0'/>\n", side - 1, side - 1,
                                   i + 1);
        else if (has_goal)
            g_string_append_printf(xml, "<goal at='%d,%d'/>\n", side - 1, side - 1);
        g_string_append(xml, "</map>\n");
    }
    return g_string_free(g_string_append(xml, "</maps>\n"), FALSE);
}

// A row of alcoves south of a corridor, with the goal in the last.
static GString *begin_alcoves(int count) {
    g_auto(Sketch) sketch = sketch_create(count, 2);
    for (int x = 0; x < count; x++) {
        *sketch_edge(&sketch, (Cell){x, 0}, DIRECTION_SOUTH) = '.';
        *sketch_edge(&sketch, (Cell){x, 0}, DIRECTION_WEST) = '.';
    }
    GString *xml = g_string_new("<maps><map name='Alcoves'>\n");
    sketch_write(&sketch, xml);
    g_string_append_printf(xml, "<start at='0,0'/><goal at='%d,1'/>\n", count - 1);
    return xml;
}

static void bar_alcove(GString *xml, int x, const char *prefix, int number, bool is_open) {
    g_string_append_printf(xml, "<gate at='%d,0' side='south' name='%s%d' open='%s'/>\n", x, prefix, number,
                           is_open ? "true" : "false");
}

char *layout_rings(int levers) {
    GString *xml = begin_alcoves(levers + 1);
    for (int i = 0; i <= levers; i++) {
        for (int earlier = 0; earlier < i; earlier++)
            bar_alcove(xml, i, earlier + 1 < i ? "off" : "on", earlier, earlier + 1 < i);
        if (i < levers)
            g_string_append_printf(xml, "<switch at='%d,1' side='south' toggles='on%d", i, i);
        if (i + 1 < levers)
            g_string_append_printf(xml, " off%d", i);
        if (i < levers)
            g_string_append(xml, "'/>\n");
    }
    return g_string_free(g_string_append(xml, "</map></maps>\n"), FALSE);
}

char *layout_switchboard(int levers, uint64_t seed) {
    Rng rng = {seed};
    GString *xml = begin_alcoves(levers + 1);
    for (int gate = 0; gate < 2 * levers; gate++)
        bar_alcove(xml, levers, "g", gate, false);
    for (int i = 0; i < levers; i++) {
        g_string_append_printf(xml, "<switch at='%d,1' side='south' toggles='g%d", i, i);
        for (int gate = 0; gate < 2 * levers; gate++)
            if (gate != i && rng_below(&rng, 2))
                g_string_append_printf(xml, " g%d", gate);
        g_string_append(xml, "'/>\n");
    }
    return g_string_free(g_string_append(xml, "</map></maps>\n"), FALSE);
}
