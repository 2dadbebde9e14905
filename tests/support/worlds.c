#include "support/worlds.h"

#include "load/world_loader.h"

#include <string.h>

World *world_from(const char *xml) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    World *world = world_load_bytes("test.xml", xml, strlen(xml), diagnostics);
    if (!world)
        g_error("%s", diagnostic_format(diagnostics_get(diagnostics, 0)));
    return world;
}
