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
    return frame;
}
