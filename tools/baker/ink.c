#include "ink.h"

#include "grid.h"
#include "march.h"
#include "noise.h"
#include "palette.h"

// Lengths in this file are pixels of the drawing before it is shrunk.
enum { OVERSAMPLING = 2, OCCLUSION_SAMPLES = 16, OUTLINE_SAMPLES = 8 };

static const float HATCH_PITCH = 12;
static const float GOLDEN_ANGLE = 2.4f;

typedef struct {
    const View *view;
    const View *sun_view;
    vec3s rim_colour;
} Studio;

// How the light falls on one pixel.
typedef struct {
    vec3s normal; // roughened by grime
    float mottle; // a small noise that keeps edges from looking ruled
    float occlusion, sunlit;
    float tone;
} Light;

static Camera front_camera(Framing framing) {
    Placement placement = {.at = xyz(framing.centre.x, framing.centre.y, 0)};
    return (Camera){.frame = frame_place(frame_identity(), placement),
                    .span = framing.span,
                    .size = framing.size * OVERSAMPLING};
}

static Camera sun_camera(Camera front) {
    return (Camera){.frame = frame_place(front.frame, (Placement){.yaw = -38, .pitch = -33}),
                    .span = front.span * 1.3f,
                    .size = front.size / 2};
}

// Counts what stands above the surface's own plane, on a spiral around the pixel.
static float occlusion_at(const View *view, const Hit *hit, vec2s at) {
    float sum = 0;
    for (int i = 0; i < OCCLUSION_SAMPLES; i++) {
        float radius = 4 + i * 2.4f;
        float dx = radius * cosf(i * GOLDEN_ANGLE);
        float dy = radius * sinf(i * GOLDEN_ANGLE);
        float rise = march_hit_at(view, at.x + dx, at.y + dy)->depth - hit->depth;
        float plane_fall = (hit->normal.x * dx - hit->normal.y * dy) / glm_max(hit->normal.z, 0.35f);
        sum += saturate((rise / march_pixel_width(&view->camera) + plane_fall) / radius - 0.15f);
    }
    return sum / OCCLUSION_SAMPLES;
}

static float sunlit_share(const Studio *studio, const Hit *hit) {
    const Camera *sun = &studio->sun_view->camera;
    float bias = 4 * march_pixel_width(&studio->view->camera);
    vec3s seen = frame_to_local(&sun->frame, advance(hit->point, hit->normal, bias));
    float x = (0.5f + seen.x / sun->span) * sun->size;
    float y = (0.5f - seen.y / sun->span) * sun->size;
    int lit = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            lit += march_hit_at(studio->sun_view, x + dx, y + dy)->depth < seen.z + bias;
    return lit / 9.0f;
}

// Noise is sized in pixels, so that a rat and a giant have the same grain on the page.
static vec3s in_pixels(const Studio *studio, const Hit *hit) {
    return glms_vec3_divs(hit->point, march_pixel_width(&studio->view->camera));
}

static Light light_at(const Studio *studio, const Hit *hit, vec2s at) {
    vec3s place = in_pixels(studio, hit);
    Light light = {.mottle = noise_solid(place, 0.04f) + 0.5f * noise_solid(place, 0.13f),
                   .occlusion = occlusion_at(studio->view, hit, at),
                   .sunlit = sunlit_share(studio, hit)};
    vec3s bump = xyz(light.mottle, noise_solid(glms_vec3_add(place, xyz(99, 0, 0)), 0.06f), 0);
    light.normal = glms_vec3_normalize(advance(hit->normal, bump, 0.22f * hit->material->grime));
    float facing = glms_vec3_dot(light.normal, studio->sun_view->camera.frame.z);
    float key = saturate(0.85f * facing + 0.15f) * (0.25f + 0.75f * light.sunlit);
    float fill = 0.12f + 0.08f * light.normal.z;
    light.tone = (key + fill) * saturate(1.08f - 1.25f * light.occlusion);
    return light;
}

static vec3s stained_colour(const Studio *studio, const Hit *hit, const Light *light) {
    float dirt =
        noise_solid(in_pixels(studio, hit), 0.012f) + 0.45f * light->mottle + 0.5f * light->occlusion;
    vec3s colour =
        mix(hit->colour, rgb(hit->material->stain), ramp(0.05f, 0.4f, dirt) * hit->material->grime);
    return mix(colour, glms_vec3_broadcast(glms_vec3_dot(colour, xyz(0.3f, 0.55f, 0.15f))), 0.16f);
}

static float banded(float tone) {
    return 0.34f * ramp(0.1f, 0.14f, tone) + 0.24f * ramp(0.36f, 0.4f, tone) +
           0.26f * ramp(0.6f, 0.64f, tone) + 0.2f * ramp(0.84f, 0.88f, tone);
}

// The strokes thicken as the tone darkens, and bend with the form.
static float hatching(const Light *light, float tone, vec2s at) {
    float across = at.x + 0.8f * at.y + 9 * light->normal.x + 4 * light->mottle;
    float from_stroke = fabsf(2 * fract(across / HATCH_PITCH) - 1);
    return ramp(0.12f, -0.12f, from_stroke - ramp(0.42f, 0.02f, tone)) * ramp(0.42f, 0.36f, tone);
}

static float highlight(const Studio *studio, const Light *light, const Material *material) {
    vec3s halfway = glms_vec3_normalize(glms_vec3_add(studio->sun_view->camera.frame.z, xyz(0, 0, 1)));
    float shine = powf(saturate(glms_vec3_dot(light->normal, halfway)), 36) * light->sunlit * material->gloss;
    return ramp(0.4f, 0.55f, shine + 0.3f * light->mottle * material->grime) * material->gloss;
}

static float rim_light(const Light *light) {
    vec3s from_behind = glms_vec3_normalize(xyz(0.8f, 0.3f, -0.48f));
    float rim = saturate(glms_vec3_dot(light->normal, from_behind)) * saturate(1 - 2.5f * light->occlusion);
    return ramp(0.28f, 0.4f, rim + 0.06f * light->mottle);
}

static vec3s shade(const Studio *studio, const Hit *hit, vec2s at) {
    const Material *material = hit->material;
    Light light = light_at(studio, hit, at);
    vec3s base = stained_colour(studio, hit, &light);
    float toward_head = ramp(0.95f, 0.4f, at.y / studio->view->camera.size);
    float tone = light.tone * (0.72f + 0.28f * toward_head) + 0.08f * light.mottle * material->grime;
    float brightness = glm_lerp(banded(tone), light.tone, 0.2f);
    vec3s tint = mix(xyz(0.62f, 0.72f, 1), xyz(1.14f, 1.02f, 0.84f), ramp(0.25f, 0.7f, brightness));
    vec3s colour = glms_vec3_scale(glms_vec3_mul(base, tint), brightness);
    colour =
        mix(colour, rgb(COLOUR_INK), 0.75f * hatching(&light, tone, at) * saturate(0.2f + material->grime));
    colour = advance(colour, xyz(0.36f, 0.32f, 0.25f), highlight(studio, &light, material));
    return mix(colour, studio->rim_colour, 0.62f * rim_light(&light) * saturate(4 * glms_vec3_norm(base)));
}

// Ink falls just outside whatever is nearer, and thicker on its shadow side.
static float outline_at(const View *view, const Hit *hit, vec2s at) {
    float ink = 0;
    for (int i = 0; i < OUTLINE_SAMPLES; i++) {
        float dx = cosf(2 * GLM_PIf * i / OUTLINE_SAMPLES);
        float dy = sinf(2 * GLM_PIf * i / OUTLINE_SAMPLES);
        float width = 3.2f - 0.9f * (dx + dy);
        const Hit *other = march_hit_at(view, at.x + dx * width, at.y + dy * width);
        float least_step = other->part == hit->part ? 14 * march_pixel_width(&view->camera) : 0;
        if (other->part && other->material->glow == 0 && other->depth > hit->depth + least_step)
            ink += 0.5f;
    }
    return saturate(ink);
}

static Pixel draw_pixel(const Studio *studio, vec2s at) {
    const Hit *hit = march_hit_at(studio->view, at.x, at.y);
    if (hit->part && hit->material->glow > 0) {
        float heart = 0.8f * ramp(0.6f, 1, hit->normal.z) * ramp(0.2f, 0.3f, hit->material->glow);
        return (Pixel){.colour = mix(hit->colour, xyz(1, 1, 0.92f), heart), .alpha = 1};
    }
    Pixel outline = {.colour = rgb(COLOUR_INK), .alpha = outline_at(studio->view, hit, at)};
    return hit->part ? pixel_over(outline, (Pixel){.colour = shade(studio, hit, at), .alpha = 1}) : outline;
}

// A picture has one accent, so all its halos take one colour.
static void add_halo(Image *image, const View *view) {
    g_autofree Grid *glow = grid_create(image->width, (Wrap){0});
    vec3s colour = glms_vec3_zero();
    for (int i = 0; i < image->width * image->height; i++) {
        const Hit *hit = &view->hits[i];
        if (hit->part && hit->material->glow > 0) {
            glow->values[i] = hit->material->glow;
            colour = hit->colour;
        }
    }
    g_autofree Grid *tight = grid_blur(glow, image->width / 200, image->width / 200);
    g_autofree Grid *wide = grid_blur(glow, image->width / 50, image->width / 50);
    for (int i = 0; i < image->width * image->height; i++) {
        Pixel *pixel = &image->pixels[i];
        float halo = saturate(0.6f * tight->values[i] + 1.5f * wide->values[i]);
        float alpha = pixel->alpha + halo * (1 - pixel->alpha);
        if (halo > 0.001f) {
            vec3s light = advance(glms_vec3_scale(pixel->colour, pixel->alpha), colour, halo);
            *pixel = (Pixel){.colour = glms_vec3_clamp(glms_vec3_divs(light, alpha), 0, 1), .alpha = alpha};
        }
    }
}

static Image *draw_square(const Sculpture *model, Framing framing) {
    Camera camera = front_camera(framing);
    g_autofree View *view = march_view(model, camera);
    g_autofree View *sun_view = march_view(model, sun_camera(camera));
    Studio studio = {
        .view = view, .sun_view = sun_view, .rim_colour = rgb(framing.rim ? framing.rim : COLOUR_COLD_RIM)};
    g_autofree Image *image = image_create(camera.size, rgb(COLOUR_INK));
    for (int y = 0; y < camera.size; y++)
        for (int x = 0; x < camera.size; x++)
            image->pixels[y * camera.size + x] = draw_pixel(&studio, xy(x + 0.5f, y + 0.5f));
    add_halo(image, view);
    return image_shrink(image, OVERSAMPLING);
}

Image *ink_draw(const Sculpture *model, Framing framing) {
    if (framing.breadth == 0)
        return draw_square(model, framing);
    int size = framing.size;
    vec2s seen = xy(framing.breadth, framing.span);
    framing.span = glm_max(seen.x, seen.y);
    framing.size = (int)(size * framing.span / glm_min(seen.x, seen.y));
    g_autofree Image *square = draw_square(model, framing);
    Image *image = image_create(size, rgb(COLOUR_INK));
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            vec2s from_middle = xy((x + 0.5f) / size - 0.5f, (y + 0.5f) / size - 0.5f);
            vec2s at = glms_vec2_divs(glms_vec2_mul(from_middle, seen), framing.span);
            image->pixels[y * size + x] = image_sample(square, glms_vec2_adds(at, 0.5f));
        }
    }
    return image;
}

Image *ink_normals(const Sculpture *model, Framing framing) {
    Camera camera = front_camera(framing);
    g_autofree View *view = march_view(model, camera);
    g_autofree Image *image = image_create(camera.size, xyz(0, 0, 1));
    for (int i = 0; i < camera.size * camera.size; i++)
        if (view->hits[i].part)
            image->pixels[i] = (Pixel){.colour = view->hits[i].normal, .alpha = 1};
    return image_shrink(image, OVERSAMPLING);
}
