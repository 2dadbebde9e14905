#include "view/renderer.h"

#include "gfx/gfx.h"
#include "gfx/shader.h"
#include "view/backdrop.h"
#include "view/bursts.h"
#include "view/chunks.h"
#include "view/figures.h"
#include "view/glows.h"
#include "view/preset.h"
#include "view/props.h"
#include "view/puppets.h"
#include "view/surface_store.h"
#include "view/visible.h"

#include <cglm/struct.h>

#define SHARE(name) "#define " #name " " G_STRINGIFY(name) "\n"
#define SHARED_CONSTANTS                                                                                     \
    SHARE(VIEW_RANGE) SHARE(LAMP_REACH) SHARE(LAMP_FALLOFF) SHARE(SURFACE_SIDE) SHARE(PACKED_LEVELS)

// How the shader's `lights` array is laid out.
enum { LIGHT_POSITION, LIGHT_RADIANCE, LIGHT_SHADOW_NORMALS, LIGHT_VECTORS };

struct Renderer {
    RendererDesc desc;
    Preset preset;
    Shader *shader;
    int cell_uniform, lights_uniform;
    SurfaceStore *surfaces;
    Sprites sprites;
    const Map *map;
    Palette *palette;
    Chunks *chunks;
    Glows glows; // of the frame being drawn
    Target multisampled, resolved;
};

void renderer_request_images(const RendererDesc *desc, const Map *map) {
    // Whichever preset is chosen automatically, it needs the same pictures.
    bool dressed = preset_for(desc->quality, true).dressed;
    g_autoptr(Palette) palette = palette_create(map, desc->data_folder, dressed);
    SurfaceStore *surfaces = surface_store_create(dressed, false, 0);
    surface_store_request(surfaces, desc->images, palette);
    surface_store_destroy(surfaces);
    g_auto(Sprites) sprites = sprites_create(desc->images, dressed);
    sprites_expect(&sprites, map, &(Leeway){0});
}

void renderer_expect(Renderer *renderer, const Map *map, Leeway *leeway) {
    g_autoptr(Palette) palette = palette_create(map, renderer->desc.data_folder, renderer->preset.dressed);
    surface_store_request(renderer->surfaces, renderer->desc.images, palette);
    sprites_expect(&renderer->sprites, map, leeway);
    sprites_expect_blows(&renderer->sprites, leeway);
}

void renderer_sweep(Renderer *renderer) {
    sprites_expect(&renderer->sprites, renderer->map, &(Leeway){0});
    sprites_sweep(&renderer->sprites);
}

static Shader *load_shader(const Renderer *renderer, GError **error) {
    const Preset *preset = &renderer->preset;
    g_autofree char *defines = g_strdup_printf(
        "#define DRESSED %d\n#define LIGHTS %d\n#define GLOSS %d\n"
        "#define LAMPS_AS_INPUTS %d\n#define PACKED_MIPMAPS %d\n" SHARED_CONSTANTS,
        preset->dressed, preset->lights, preset->gloss, preset->lamps_as_inputs, !preset->fine_filtering);
    return shader_load(
        &(ShaderDesc){.data_folder = renderer->desc.data_folder, .name = "dungeon", .defines = defines},
        error);
}

static void adopt_shader(Renderer *renderer, Shader *shader) {
    shader_destroy(renderer->shader);
    renderer->shader = shader;
    renderer->cell_uniform = shader_uniform(shader, "cell");
    renderer->lights_uniform = shader_uniform(shader, "lights");
    shader_use(shader);
    shader_set_int(shader_uniform(shader, "colours"), UNIT_COLOURS);
    shader_set_int(shader_uniform(shader, "normals"), UNIT_NORMALS);
}

static void adopt_map(Renderer *renderer, const Map *map, Palette *palette) {
    chunks_destroy(renderer->chunks);
    palette_destroy(renderer->palette);
    renderer->map = map;
    renderer->palette = palette;
    renderer->chunks = chunks_create(palette, renderer->preset.dressed);
}

bool renderer_reload(Renderer *renderer, const Map *map, GError **error) {
    ImageQueue *images = renderer->desc.images;
    g_autoptr(Palette) palette = palette_create(map, renderer->desc.data_folder, renderer->preset.dressed);
    Sprites sprites = sprites_create(images, renderer->preset.dressed);
    Shader *shader = load_shader(renderer, error);
    // The surfaces come last, as they are the one thing that is changed in place.
    if (!shader || !sprites_load(&sprites, map, error) ||
        !surface_store_take(renderer->surfaces, images, palette, false, error)) {
        shader_destroy(shader);
        sprites_clear(&sprites);
        return false;
    }
    sprites_clear(&renderer->sprites);
    renderer->sprites = sprites;
    adopt_shader(renderer, shader);
    adopt_map(renderer, map, g_steal_pointer(&palette));
    return true;
}

bool renderer_show(Renderer *renderer, const Map *map, GError **error) {
    ImageQueue *images = renderer->desc.images;
    adopt_map(renderer, map, palette_create(map, renderer->desc.data_folder, renderer->preset.dressed));
    bool is_sound = surface_store_take(renderer->surfaces, images, renderer->palette, true, error);
    return sprites_load(&renderer->sprites, map, is_sound ? error : NULL) && is_sound;
}

Renderer *renderer_create(const RendererDesc *desc, const Map *map, GError **error) {
    Renderer *renderer = g_new(Renderer, 1);
    *renderer = (Renderer){.desc = *desc, .preset = preset_for(desc->quality, gfx_is_software())};
    renderer->surfaces =
        surface_store_create(renderer->preset.dressed, renderer->preset.fine_filtering, desc->layers);
    if (renderer_reload(renderer, map, error))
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
    palette_destroy(renderer->palette);
    sprites_clear(&renderer->sprites);
    surface_store_destroy(renderer->surfaces);
    shader_destroy(renderer->shader);
    g_free(renderer);
}

const Map *renderer_map(const Renderer *renderer) {
    return renderer->map;
}

Quality renderer_quality(const Renderer *renderer) {
    return renderer->preset.quality;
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
        vectors[i][LIGHT_RADIANCE] =
            glms_vec4(lamp_radiance(renderer->map->theme, light->lamp, seconds), light->right.bias);
        vectors[i][LIGHT_SHADOW_NORMALS] = (vec4s){
            {light->left.normal.x, light->left.normal.y, light->right.normal.x, light->right.normal.y}};
    }
    shader_set_vectors(renderer->lights_uniform, vectors[0], renderer->preset.lights * LIGHT_VECTORS);
}

static CellLights lights_in(Renderer *renderer, const Scene *scene, Cell cell) {
    return glows_light(&renderer->glows, cell, chunks_lights(renderer->chunks, scene, cell));
}

static void draw_cells(Renderer *renderer, const Scene *scene, const Lens *lens, const Visible *visible) {
    gfx_set_mode(GFX_SOLID);
    shader_use(renderer->shader);
    shader_set_matrix(shader_uniform(renderer->shader, "transform"), &lens->transform);
    vec4s eye = glms_vec4(lens->eye, 0);
    shader_set_vectors(shader_uniform(renderer->shader, "eye"), &eye, 1);
    const Theme *theme = scene->map->theme;
    const vec4s air[] = {glms_vec4(rgb(theme->ambient), 0), glms_vec4(rgb(theme->fog), 0),
                         glms_vec4(rgb(theme->lantern), 0)};
    shader_set_vectors(shader_uniform(renderer->shader, "air"), air, G_N_ELEMENTS(air));
    surface_store_bind(renderer->surfaces);
    for (int i = 0; i < visible->count; i++) {
        Cell cell = visible->cells[i];
        vec4s origin = glms_vec4(lens_cell_origin(lens, cell), 0);
        shader_set_vectors(renderer->cell_uniform, &origin, 1);
        if (renderer->preset.lights > 0) {
            CellLights lights = lights_in(renderer, scene, cell);
            set_lights(renderer, &lights, glms_vec3_sub(glms_vec3(origin), lens->eye), scene->seconds);
        }
        chunks_draw_cell(renderer->chunks, scene, cell);
    }
}

static void draw_sprites_of_cell(Renderer *renderer, const SpriteFrame *frame, Cell cell, bool is_in_sight) {
    const Map *map = frame->scene->map;
    if (frame->sprites->sky)
        figures_draw_roofs(frame, cell);
    Spot spot = spot_of(frame, cell, NULL);
    bool has_props = map_find(map, spot.cell, FEATURE_PROP) && !map_find(map, spot.cell, FEATURE_DARKNESS);
    if (!is_in_sight && !has_props)
        return;
    CellLights lights = lights_in(renderer, frame->scene, cell);
    spot.lights = &lights;
    if (is_in_sight)
        bursts_draw_gates(&spot);
    if (is_in_sight && renderer->preset.dressed)
        props_draw_decor(frame, cell, spot.lights);
    if (has_props)
        figures_draw_props(&spot);
    if (!is_in_sight)
        return;
    props_draw_features(frame, cell, spot.lights);
    puppets_draw(&spot);
    bursts_draw(&spot);
}

static void draw_hands(Renderer *renderer, const SpriteFrame *frame) {
    CellLights lights = lights_in(renderer, frame->scene, frame->lens->cell);
    Spot eye = spot_of(frame, frame->lens->cell, &lights);
    gfx_set_mode(GFX_OVERLAY);
    puppets_draw_hands(&eye);
    batch_flush(frame->batch);
}

// Under the sky, roofs and props show over the walls that hide their cells.
static void draw_sprites(Renderer *renderer, const SpriteFrame *frame, const Visible *visible) {
    gfx_set_mode(GFX_SPRITES);
    batch_begin(frame->batch, &frame->lens->transform);
    backdrop_draw_sky(frame);
    Visible in_range;
    const Visible *drawn = visible;
    if (frame->sprites->sky) {
        visible_find_all(&in_range, frame->scene->map, frame->lens);
        drawn = &in_range;
    }
    for (int i = drawn->count, left = visible->count; i-- > 0;) {
        bool is_in_sight = left > 0 && cell_equal(visible->cells[left - 1], drawn->cells[i]);
        left -= is_in_sight;
        draw_sprites_of_cell(renderer, frame, drawn->cells[i], is_in_sight);
    }
    batch_flush(frame->batch);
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
    g_assert(scene->map == renderer->map);
    Lens lens = lens_at(scene, target->width, target->height);
    Visible visible;
    visible_find(&visible, scene, &lens);
    SpriteFrame frame = {&renderer->sprites, renderer->desc.batch, scene, &lens};
    glows_find(&renderer->glows, &frame, &visible);
    const Target *drawn_on = target_to_draw_on(renderer, target);
    target_bind(drawn_on);
    gfx_clear(rgb(scene->show_gaps ? 0xff00ff : scene->map->theme->fog));
    // Only now, as a confined clear is drawn as a quad, which costs a software renderer much more.
    if (scene->hidden_rows > 0)
        target_confine(&(TargetPart){0, scene->hidden_rows, target->width, target->height});
    draw_cells(renderer, scene, &lens, &visible);
    draw_sprites(renderer, &frame, &visible);
    draw_hands(renderer, &frame);
    backdrop_draw_veil(&frame);
    target_confine(NULL);
    // Samples can be resolved only into their own format, which a window need not have.
    if (drawn_on != target) {
        target_copy(drawn_on, &renderer->resolved);
        target_copy(&renderer->resolved, target);
    }
}
