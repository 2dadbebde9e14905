in vec2 uv;
in vec4 tint;
flat in vec3 haze;

uniform sampler2D picture;

out vec4 pixel;

void main() {
    vec4 texel = texture(picture, uv);
    pixel = texel * tint + vec4(haze * texel.a, 0.0);
}
