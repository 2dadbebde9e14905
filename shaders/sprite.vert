// Billboards and the interface.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texture_position;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec3 added_colour;

uniform mat4 transform;

out vec2 uv;
out vec4 tint;
flat out vec3 haze;

void main() {
    uv = texture_position;
    tint = colour;
    haze = added_colour;
    gl_Position = transform * vec4(position, 1.0);
}
