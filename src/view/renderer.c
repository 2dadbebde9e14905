#include "view/renderer.h"

#include "gfx/gfx.h"
#include "view/backdrop.h"
#include "view/bursts.h"
#include "view/chunks.h"
#include "view/figures.h"
#include "view/glows.h"
#include "view/preset.h"
#include "view/props.h"
#include "view/puppets.h"
#include "view/sieve.h"
#include "view/stone_shader.h"
#include "view/surface_store.h"
#include "view/visible.h"

#include <cglm/struct.h>

struct Renderer {
    RendererDesc desc;
    Preset preset;
    StoneShader *shader;
    GArray *shown; // the vertices of the frame being drawn
    Mesh *mesh;    // and their copy on the device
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
    StoneShader *shader = stone_shader_load(renderer->desc.data_folder, &renderer->preset, error);
    // The surfaces come last, as they are the one thing that is changed in place.
    if (!shader || !sprites_load(&sprites, map, error) ||
        !surface_store_take(renderer->surfaces, images, palette, false, error)) {
        stone_shader_destroy(shader);
        sprites_clear(&sprites);
        return false;
    }
    sprites_clear(&renderer->sprites);
    renderer->sprites = sprites;
    stone_shader_destroy(renderer->shader);
    renderer->shader = shader;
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
    *renderer = (Renderer){.desc = *desc,
                           .preset = preset_for(desc->quality, gfx_is_software()),
                           .shown = g_array_new(FALSE, FALSE, sizeof(Vertex)),
                           .mesh = mesh_create(&vertex_layout)};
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
    stone_shader_destroy(renderer->shader);
    mesh_destroy(renderer->mesh);
    g_array_unref(renderer->shown);
    g_free(renderer);
}

bool renderer_rehearse(Renderer *renderer, int step, const Target *target) {
    if (!stone_shader_use_program(renderer->shader, step))
        return false;
    target_bind(target);
    gfx_set_mode(GFX_SOLID);
    surface_store_bind(renderer->surfaces);
    mesh_upload(renderer->mesh, (Vertex[QUAD_CORNERS]){0}, 1);
    mesh_draw(renderer->mesh, 0, 1);
    return true;
}

const Map *renderer_map(const Renderer *renderer) {
    return renderer->map;
}

Quality renderer_quality(const Renderer *renderer) {
    return renderer->preset.quality;
}

static CellLights lights_in(Renderer *renderer, const Scene *scene, Cell cell) {
    return glows_light(&renderer->glows, cell, chunks_lights(renderer->chunks, scene, cell));
}

static void draw_cells(Renderer *renderer, const Scene *scene, const Lens *lens, const Visible *visible) {
    int first_quad[G_N_ELEMENTS(visible->cells) + 1] = {0};
    g_array_set_size(renderer->shown, 0);
    for (int i = 0; i < visible->count; i++) {
        Quads quads = chunks_quads(renderer->chunks, scene, visible->cells[i]);
        sieve_quads(scene, lens, visible->cells[i], quads, renderer->shown);
        first_quad[i + 1] = (int)renderer->shown->len / QUAD_CORNERS;
    }
    mesh_upload(renderer->mesh, renderer->shown->data, first_quad[visible->count]);
    gfx_set_mode(GFX_SOLID);
    surface_store_bind(renderer->surfaces);
    stone_shader_begin(renderer->shader, scene, lens);
    for (int i = 0; i < visible->count; i++) {
        if (first_quad[i + 1] == first_quad[i])
            continue;
        CellLights lights = lights_in(renderer, scene, visible->cells[i]);
        stone_shader_use(renderer->shader, visible->cells[i], &lights);
        mesh_draw(renderer->mesh, first_quad[i], first_quad[i + 1] - first_quad[i]);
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

// A picture too large to multisample is drawn plainly, and the driver is not asked again in each frame.
static const Target *target_to_draw_on(Renderer *renderer, const Target *target) {
    Target *own = &renderer->multisampled, *resolved = &renderer->resolved;
    if (renderer->preset.samples > 0 &&
        (resolved->width != target->width || resolved->height != target->height)) {
        target_clear(own);
        target_clear(resolved);
        if (target_create_flat(resolved, target->width, target->height, NULL))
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
