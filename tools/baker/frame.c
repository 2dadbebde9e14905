#include "frame.h"

static void turn_axes(vec3s *from, vec3s *toward, float degrees) {
    float cosine = cosf(glm_rad(degrees));
    float sine = sinf(glm_rad(degrees));
    vec3s turned = advance(glms_vec3_scale(*from, cosine), *toward, sine);
    *toward = advance(glms_vec3_scale(*toward, cosine), *from, -sine);
    *from = turned;
}

Frame frame_place(Frame parent, Placement placement) {
    Frame frame = parent;
    frame.origin = frame_to_world(&parent, placement.at);
    if (placement.scale > 0)
        frame.scale *= placement.scale;
    turn_axes(&frame.x, &frame.y, placement.roll);
    turn_axes(&frame.z, &frame.x, placement.yaw);
    turn_axes(&frame.y, &frame.z, placement.pitch);
    if (placement.is_mirrored)
        frame.x = glms_vec3_negate(frame.x);
    return frame;
}

vec3s placement_point(Placement placement, vec3s local) {
    Frame frame = frame_place(frame_identity(), placement);
    return frame_to_world(&frame, local);
}

Placement placement_along(vec3s from, vec3s to) {
    vec3s run = glms_vec3_sub(to, from);
    return (Placement){.at = from,
                       .roll = glm_deg(atan2f(-run.x, run.y)),
                       .pitch = glm_deg(atan2f(run.z, length(run.x, run.y)))};
}
