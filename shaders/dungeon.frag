// Stone in lamplight. Everything, the grade included, is done in this one pass, because on a software
// renderer each pass over the pixels costs as much as all the lights. Colours are display values throughout.
//
// llvmpipe charges a tenth of a millisecond a frame for each float read from a uniform, and almost nothing
// for a flat input. So there the lamps come as inputs; a GPU, which may have too few, reads the uniforms.
//
// The game defines DRESSED, LIGHTS, SHADOWS, GLOSS, PACKED_MIPMAPS and LAMPS_AS_INPUTS (view/stone_shader.c), and the
// constants that its C code shares: VIEW_RANGE, LAMP_REACH, LAMP_FALLOFF, SURFACE_SIDE and PACKED_LEVELS.
in vec3 point; // from the eye
in vec2 uv;
flat in float layer;
flat in vec3 ambient, fog, lantern;
in float brightness;

uniform sampler2DArray colours;

out vec4 pixel;

#if PACKED_MIPMAPS
flat in vec2 sharpness;

// Where to read a surface whose mipmaps are packed beneath it: see gfx/texture.h. llvmpipe takes twice as long
// over a texture with true mipmaps, and chooses the level anew for each texture.
vec3 texel_place() {
    const float SIDE = float(SURFACE_SIDE);
    // Pixels to a texel fall with the depth across a surface, and with its square along one that slants away.
    // Unlike derivatives, this is ready before `uv` is.
    vec2 pixels = sharpness * vec2(gl_FragCoord.w, gl_FragCoord.w * gl_FragCoord.w);
    int least = min(floatBitsToInt(pixels.x), floatBitsToInt(pixels.y));
    // The power of two below, from the bits of the exponent.
    float scale = intBitsToFloat(clamp(least & 0x7f800000, 128 - PACKED_LEVELS << 23, 127 << 23));
    vec2 within = clamp(uv * scale, 0.5 / SIDE, scale - 0.5 / SIDE);
    vec2 corner = scale < 1.0 ? vec2(1.0 - 2.0 * scale, 1.0) : vec2(0.0);
    return vec3((corner + within) * vec2(1.0, 2.0 / 3.0), layer);
}
#else
vec3 texel_place() {
    return vec3(uv, layer);
}
#endif

#if DRESSED
flat in vec3 face_right, face_up, face_normal;
in vec4 clearance;
flat in vec2 pixel_size;

uniform sampler2DArray normals;

// Its normal in the face's own axes, and how matt it is.
#if PACKED_MIPMAPS
// See view/relief.h.
vec4 relief_at(vec3 place, float alpha) {
    vec4 four = texture(normals, place);
    int column = int(place.x * float(SURFACE_SIDE));
    vec2 two = (column & 2) == 0 ? four.xy : four.zw;
    float up = (column & 1) == 0 ? two.x : two.y;
    float dip = fract(up * (255.0 / 8.0) + 0.5 / 8.0);
    return vec4(vec2(alpha, up) * 2.0 - 1.0, 1.0 - dip * dip * (64.0 / 90.0), 1.0);
}
#else
vec4 relief_at(vec3 place, float alpha) {
    return texture(normals, place) * vec4(2.0, 2.0, 2.0, 1.0) - vec4(1.0, 1.0, 1.0, 0.0);
}
#endif

// Three to a light: its position and left bias, its radiance and right bias, its shadow edges' normals.
#if LAMPS_AS_INPUTS
flat in vec4 passed_lights[3 * LIGHTS];
#define lights passed_lights
#else
uniform vec4 lights[3 * LIGHTS];
#endif

// The party's lantern hangs straight above the eye, so whatever is seen, it lights.
const vec3 LANTERN_POSITION = vec3(0.0, 0.2, 0.0);
const float LANTERN_STRENGTH = 0.82;
const float LANTERN_FALLOFF = 0.8;

struct Surface {
    vec3 normal, mirrored_view;
    vec3 diffuse, specular;
};

void add_light(inout Surface surface, vec3 to_light, float distance_squared, vec3 radiance, float share) {
    float inverse_distance = inversesqrt(distance_squared);
    float facing = max(dot(surface.normal, to_light) * inverse_distance * 0.9 + 0.1, 0.0);
    surface.diffuse += radiance * (share * facing);
#if GLOSS
    surface.specular += radiance * (share * pow(max(dot(surface.mirrored_view, to_light) * inverse_distance, 0.0), 10.0));
#endif
}

void add_lamp(inout Surface surface, vec4 position, vec4 radiance, vec4 shadow_normals) {
    const float AT_REACH = 1.0 / (1.0 + LAMP_FALLOFF * LAMP_REACH * LAMP_REACH);
    vec3 to_light = position.xyz - point;
    float distance_squared = dot(to_light, to_light);
#if SHADOWS
    float cover = clamp(position.w - dot(shadow_normals.xy, to_light.xz), 0.0, 1.0) *
                  clamp(radiance.w - dot(shadow_normals.zw, to_light.xz), 0.0, 1.0);
#else
    float cover = 1.0;
#endif
    float falloff = max(1.0 / (1.0 + LAMP_FALLOFF * distance_squared) - AT_REACH, 0.0);
    add_light(surface, to_light, distance_squared, radiance.rgb, cover * falloff);
}

float corner_shade() {
    float open = clamp(min(min(clearance.x, clearance.y), min(clearance.z, clearance.w)), 0.0, 1.0);
    return 0.45 + 0.55 * open * (2.0 - open);
}

float vignette() {
    vec2 from_centre = gl_FragCoord.xy * pixel_size - 1.0;
    return 1.0 - 0.62 * smoothstep(0.15, 1.5, dot(from_centre, from_centre * vec2(1.0, 0.5)));
}

// A cubic fitted to 0.02 + (1 - exp(-2c))^1.32.
vec3 grade(vec3 colour) {
    colour = min(colour, 1.8);
    return 0.006 + colour * (1.44 + colour * (-0.72 + colour * 0.1235));
}

vec3 shade(vec4 albedo, vec3 place) {
    vec4 relief = relief_at(place, albedo.a);
    vec3 tilt = relief.xyz;
    vec3 normal = face_right * tilt.x + face_up * tilt.y + face_normal * tilt.z;
    Surface surface = Surface(normal, reflect(normalize(point), normal), ambient, vec3(0.0));

    vec3 to_lantern = LANTERN_POSITION - point;
    float distance_squared = dot(to_lantern, to_lantern);
    add_light(surface, to_lantern, distance_squared, lantern,
              LANTERN_STRENGTH / (1.0 + LANTERN_FALLOFF * distance_squared));
    for (int i = 0; i < LIGHTS; i++)
        add_lamp(surface, lights[3 * i], lights[3 * i + 1], lights[3 * i + 2]);

    vec3 colour = albedo.rgb * surface.diffuse + surface.specular * (0.22 - 0.22 * relief.a);
    return grade(colour * (brightness * corner_shade() * vignette()));
}
#else
flat in float eye_height;

vec3 shade(vec4 albedo, vec3 place) {
    // Near enough the cosine over the falloff, without a square root.
    float share = (0.5 + eye_height) / (1.1 + 0.8 * dot(point, point));
    return albedo.rgb * (ambient + 0.14 + lantern * share) * brightness;
}
#endif

void main() {
    float clear = max(1.0 - dot(point, point) * (1.0 / float(VIEW_RANGE * VIEW_RANGE)), 0.0);
    vec3 place = texel_place();
    pixel = vec4(mix(fog, shade(texture(colours, place), place), clear * clear * clear), 1.0);
}
