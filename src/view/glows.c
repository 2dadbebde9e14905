#include "view/glows.h"

#include "view/puppets.h"

// So near the eye, even what is out of sight lights what is in it.
enum { CLOSE_BY = 2 };

static void consider(Glows *glows, const SpriteFrame *frame, Cell cell) {
    Spot spot = spot_of(frame, cell, NULL);
    Puppet puppets[MOST_PUPPETS];
    int count = map_contains(frame->scene->map, spot.cell) ? puppets_in(&spot, puppets) : 0;
    for (int i = 0; i < count && glows->count < MOST_GLOWS; i++) {
        const Puppet *puppet = &puppets[i];
        Lamp lamp = {.kind = LAMP_GLOW,
                     .offset = {{puppet->offset.x, puppet->offset.z}},
                     .colour = puppet->actor.kind->glow};
        if (lamp.colour)
            lighting_pool(frame->scene->map, cell, lamp, &glows->pools[glows->count++]);
    }
}

void glows_find(Glows *glows, const SpriteFrame *frame, const Visible *visible) {
    Cell eye = frame->lens->cell;
    glows->count = 0;
    for (int y = -CLOSE_BY; y <= CLOSE_BY; y++)
        for (int x = -CLOSE_BY; x <= CLOSE_BY; x++)
            consider(glows, frame, (Cell){eye.x + x, eye.y + y});
    for (int i = 0; i < visible->count; i++)
        if (MAX(ABS(visible->cells[i].x - eye.x), ABS(visible->cells[i].y - eye.y)) > CLOSE_BY)
            consider(glows, frame, visible->cells[i]);
}

CellLights glows_light(const Glows *glows, Cell cell, const CellLights *own) {
    CellLights lights = *own;
    for (int i = 0; i < glows->count; i++)
        lighting_add_pool(&lights, &glows->pools[i], cell);
    return lights;
}
