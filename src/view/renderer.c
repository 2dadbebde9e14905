#include "view/renderer.h"

#include "gfx/gfx.h"
#include "gfx/shader.h"
#include "view/chunks.h"
#include "view/preset.h"
#include "view/props.h"
#include "view/visible.h"

#include <cglm/struct.h>

#define FOG_COLOUR 0x0e1820

#define SHARE(name) "#define " #name " " G_STRINGIFY(name) "\n"
#define SHARED_CONSTANTS                                                                                     \
    SHARE(VIEW_RANGE) SHARE(LAMP_REACH) SHARE(LAMP_FALLOFF) SHARE(FOG_COLOUR) SHARE(LANTERN_COLOUR)

// How the shader's `lights` array is laid out.
enum { LIGHT_POSITION, LIGHT_RADIANCE, LIGHT_SHADOW_NORMALS, LIGHT_VECTORS };

struct Renderer {
    Preset preset;
    Batch *batch;
    Shader *shader;
    int cell_uniform, lights_uniform;
    Texture *colours, *normals;
    Props *props;
    const Map *map;
    Chunks *chunks;
    Target multisampled, resolved;
};

void renderer_request_images(ImageQueue *images, Quality quality) {
    surfaces_request(images, SURFACES_COLOUR);
    // Whichever preset is chosen automatically, it needs the same pictures.
    if (preset_for(quality, true).dressed) {
        surfaces_request(images, SURFACES_NORMAL);
        props_request(images);
    }
}

static bool load_shader(Renderer *renderer, const char *data_folder, GError **error) {
    const Preset *preset = &renderer->preset;
    g_autofree char *defines =
        g_strdup_printf("#define DRESSED %d\n#define LIGHTS %d\n#define GLOSS %d\n#define LAMPS_AS_INPUTS "
                        "%d\n" SHARED_CONSTANTS,
                        preset->dressed, preset->lights, preset->gloss, preset->lamps_as_inputs);
    Shader *shader =
        shader_load(&(ShaderDesc){.data_folder = data_folder, .name = "dungeon", .defines = defines}, error);
    if (!shader)
        return false;
    renderer->shader = shader;
    renderer->cell_uniform = shader_uniform(shader, "cell");
    renderer->lights_uniform = shader_uniform(shader, "lights");
    shader_use(shader);
    shader_set_int(shader_uniform(shader, "colours"), SURFACES_COLOUR);
    shader_set_int(shader_uniform(shader, "normals"), SURFACES_NORMAL);
    return true;
}

static bool load_pictures(Renderer *renderer, ImageQueue *images, GError **error) {
    bool fine = renderer->preset.fine_filtering;
    renderer->colours = surfaces_load(images, SURFACES_COLOUR, fine, error);
    if (!renderer->colours || !renderer->preset.dressed)
        return renderer->colours;
    renderer->normals = surfaces_load(images, SURFACES_NORMAL, fine, error);
    renderer->props = renderer->normals ? props_load(images, error) : NULL;
    return renderer->props;
}

Renderer *renderer_create(const RendererDesc *desc, GError **error) {
    Renderer *renderer = g_new0(Renderer, 1);
    renderer->preset = preset_for(desc->quality, gfx_is_software());
    renderer->batch = desc->batch;
    renderer_request_images(desc->images, desc->quality);
    if (load_shader(renderer, desc->data_folder, error) && load_pictures(renderer, desc->images, error))
        return renderer;
    renderer_destroy(renderer);
    return NULL;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    target_clear(&renderer->multisampled);
    target_clear(&renderer->resolved);
    chunks_destroy(renderer->chunks);
    props_destroy(renderer->props);
    texture_destroy(renderer->normals);
    texture_destroy(renderer->colours);
    shader_destroy(renderer->shader);
    g_free(renderer);
}

Quality renderer_quality(const Renderer *renderer) {
    return renderer->preset.quality;
}

void renderer_set_map(Renderer *renderer, const Map *map) {
    chunks_destroy(renderer->chunks);
    renderer->map = map;
    renderer->chunks = chunks_create(map, renderer->preset.dressed);
}

static void set_lights(const Renderer *renderer, const CellLights *cell, vec3s from_eye, double seconds) {
    vec4s vectors[CELL_MAX_LIGHTS][LIGHT_VECTORS] = {0};
    for (int i = 0; i < renderer->preset.lights; i++) {
        // An unused light is black, and out of the way of any point that could divide by its distance.
        if (i >= cell->count) {
            vectors[i][LIGHT_POSITION].y = VIEW_RANGE;
            continue;
        }
        const Light *light = &cell->lights[i];
        vectors[i][LIGHT_POSITION] = glms_vec4(glms_vec3_add(from_eye, light->position), light->left.bias);
        vectors[i][LIGHT_RADIANCE] = glms_vec4(lamp_radiance(light->lamp, seconds), light->right.bias);
        vectors[i][LIGHT_SHADOW_NORMALS] = (vec4s){
            {light->left.normal.x, light->left.normal.y, light->right.normal.x, light->right.normal.y}};
    }
    shader_set_vectors(renderer->lights_uniform, vectors[0], renderer->preset.lights * LIGHT_VECTORS);
}

static void draw_cells(Renderer *renderer, const Scene *scene, const Lens *lens, const Visible *visible) {
    gfx_set_mode(GFX_SOLID);
    shader_use(renderer->shader);
    shader_set_matrix(shader_uniform(renderer->shader, "transform"), &lens->transform);
    vec4s eye = glms_vec4(lens->eye, 0);
    shader_set_vectors(shader_uniform(renderer->shader, "eye"), &eye, 1);
    texture_bind(renderer->colours, SURFACES_COLOUR);
    if (renderer->normals)
        texture_bind(renderer->normals, SURFACES_NORMAL);
    for (int i = 0; i < visible->count; i++) {
        Cell cell = visible->cells[i];
        vec4s origin = glms_vec4(lens_cell_origin(lens, cell), 0);
        shader_set_vectors(renderer->cell_uniform, &origin, 1);
        if (renderer->preset.lights > 0)
            set_lights(renderer, chunks_lights(renderer->chunks, cell),
                       glms_vec3_sub(glms_vec3(origin), lens->eye), scene->seconds);
        chunks_draw_cell(renderer->chunks, cell, &scene->passage);
    }
}

static void draw_props(Renderer *renderer, const Scene *scene, const Lens *lens, const Visible *visible) {
    PropsFrame frame = {
        .batch = renderer->batch, .map = renderer->map, .lens = lens, .seconds = scene->seconds};
    gfx_set_mode(GFX_SPRITES);
    batch_begin(renderer->batch, &lens->transform);
    for (int i = visible->count; i-- > 0;)
        props_draw_cell(renderer->props, &frame, visible->cells[i],
                        chunks_lights(renderer->chunks, visible->cells[i]));
    batch_flush(renderer->batch);
}

// A picture too large to multisample is drawn plainly.
static const Target *target_to_draw_on(Renderer *renderer, const Target *target) {
    Target *own = &renderer->multisampled;
    if (renderer->preset.samples > 0 && (own->width != target->width || own->height != target->height)) {
        target_clear(own);
        target_clear(&renderer->resolved);
        if (target_create(&renderer->resolved, target->width, target->height, 0, NULL))
            target_create(own, target->width, target->height, renderer->preset.samples, NULL);
    }
    return own->framebuffer ? own : target;
}

void renderer_draw(Renderer *renderer, const Scene *scene, const Target *target) {
    Lens lens = lens_at(scene->eye, target->width, target->height);
    Visible visible;
    visible_find(&visible, renderer->map, &lens, &scene->passage, !scene->unculled);
    const Target *drawn_on = target_to_draw_on(renderer, target);
    target_bind(drawn_on);
    gfx_clear(rgb(scene->show_gaps ? 0xff00ff : FOG_COLOUR));
    draw_cells(renderer, scene, &lens, &visible);
    if (renderer->props)
        draw_props(renderer, scene, &lens, &visible);
    // Samples can be resolved only into their own format, which a window need not have.
    if (drawn_on != target) {
        target_copy(drawn_on, &renderer->resolved);
        target_copy(&renderer->resolved, target);
    }
}
