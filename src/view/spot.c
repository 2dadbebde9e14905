#include "view/spot.h"

#include "base/curve.h"

#include <cglm/struct.h>

Spot spot_of(const SpriteFrame *frame, Cell cell, const CellLights *lights) {
    Spot spot = {frame, lights, cell, lens_cell_origin(frame->lens, cell)};
    map_locate(frame->scene->map, &spot.cell);
    return spot;
}

void spot_draw_lit(const Spot *spot, Billboard billboard) {
    billboard.place = glms_vec3_add(spot->origin, billboard.place);
    billboard.colour = billboard_tint(spot->frame, spot->origin, billboard.place, spot->lights);
    billboard_draw(spot->frame, &billboard);
}

float spot_faded_by_nearness(const Spot *spot, double gone_at, double whole_at) {
    return 1 - (float)ease((distance_from_eye(spot->frame, spot->origin) - gone_at) / (whole_at - gone_at));
}

vec3s rightward_of(Direction side) {
    return (vec3s){
        {(float)direction_dx(direction_right(side)), 0, (float)direction_dy(direction_right(side))}};
}

bool spot_side_faces_eye(const Spot *spot, Direction side) {
    vec3s to_eye = glms_vec3_sub(spot->frame->lens->eye, spot->origin);
    return to_eye.x * (float)direction_dx(side) + to_eye.z * (float)direction_dy(side) < 0.4F;
}
