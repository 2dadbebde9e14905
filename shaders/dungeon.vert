// The solid geometry of one cell. See dungeon.frag for what the game defines.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 texture_position; // u, v, layer
layout(location = 2) in vec4 normal_and_tone;
layout(location = 3) in vec4 tangent_and_density;
layout(location = 4) in vec4 plane_distances;

uniform mat4 transform;
uniform vec4 cell; // whole numbers, so that neighbours' shared vertices stay exactly equal
uniform vec4 eye;     // and the focal length, in pixels
uniform vec4 picture; // its width and height
uniform vec4 air[3]; // the theme's ambient, fog and lantern

// Neighbouring cells may be drawn by different programs, which must agree on the vertices that they share.
invariant gl_Position;

out vec3 point; // from the eye
out vec2 uv;
flat out float layer;
flat out vec3 ambient, fog, lantern;
out float brightness;
#if PACKED_MIPMAPS
flat out vec2 sharpness;
#endif
#if DRESSED
flat out vec3 face_right, face_up, face_normal;
out vec4 clearance;
flat out vec2 pixel_size;

#if LAMPS_AS_INPUTS
uniform vec4 lights[3 * LIGHTS];
flat out vec4 passed_lights[3 * LIGHTS];
#endif

// A corner's shade reaches a fifth of the way from floor to ceiling.
const float SHADE_STEEPNESS = 5.0;
#else
flat out float eye_height;
#endif

void main() {
    vec3 placed = position + cell.xyz;
    gl_Position = transform * vec4(placed, 1.0);
    point = placed - eye.xyz;
    uv = texture_position.xy;
    layer = texture_position.z;
    ambient = air[0].rgb;
    fog = air[1].rgb;
    lantern = air[2].rgb;
    // Below the floor, shafts fade to black.
    brightness = (1.0 + normal_and_tone.w) * clamp(1.0 + position.y, 0.0, 1.0);
    // The eye's distance from the quad's plane.
    float above = abs(dot(point, normal_and_tone.xyz));
#if PACKED_MIPMAPS
    float texels_per_cell = float(SURFACE_SIDE) * exp2(tangent_and_density.w * (127.0 / 8.0));
    sharpness = vec2(1.0, above) * (sqrt(2.0) * eye.w / texels_per_cell);
#endif
#if DRESSED
    face_normal = normal_and_tone.xyz;
    face_right = tangent_and_density.xyz;
    face_up = cross(face_normal, face_right);
    clearance = plane_distances * SHADE_STEEPNESS;
    pixel_size = 2.0 / picture.xy;
#else
    eye_height = above;
#endif
#if LAMPS_AS_INPUTS
    passed_lights = lights;
#endif
}
