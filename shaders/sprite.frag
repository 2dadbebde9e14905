in vec2 uv;
in vec4 tint;
flat in vec3 haze;

uniform sampler2D picture;

out vec4 pixel;

void main() {
#if TEXTURED
    vec4 texel = texture(picture, uv);
#else
    vec4 texel = vec4(1.0);
#endif
    pixel = texel * tint + vec4(haze * texel.a, 0.0);
}
