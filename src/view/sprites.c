#include "view/sprites.h"

#include "gfx/gfx.h"

#include <cglm/struct.h>

enum { FOR_ANY_MAP = FEATURE_KIND_COUNT, FOR_DRESSING };

enum { SKY_MAX_WIDTH = 4096, SKY_MAX_HEIGHT = 1024, WHOLE_SKY_ASPECT = 8 };

static const struct {
    const char *name;
    int use; // a FeatureKind, or one of the above
} pictures[SPRITE_COUNT] = {
    [SPRITE_GLOW] = {"ui/blot", FOR_ANY_MAP},
    [SPRITE_SPARKS] = {"ui/sparks", FOR_ANY_MAP},
    [SPRITE_ICONS] = {"ui/icons", FEATURE_ACTOR},
    [SPRITE_SCONCE] = {"props/sconce", FOR_DRESSING},
    [SPRITE_FLAME] = {"props/flame", FOR_DRESSING},
    [SPRITE_BONES] = {"props/bones", FOR_DRESSING},
    [SPRITE_KEY] = {"props/key", FEATURE_KEY},
    [SPRITE_PADLOCK] = {"props/padlock", FEATURE_LOCK},
    [SPRITE_LEVER_WHEEL] = {"props/lever-wheel", FEATURE_SWITCH},
    [SPRITE_LEVER_HANDLE] = {"props/lever-handle", FEATURE_SWITCH},
    [SPRITE_SIGNPOST] = {"props/signpost", FEATURE_SIGN},
    [SPRITE_ALTAR] = {"props/altar", FEATURE_GOAL},
    [SPRITE_SPIKES] = {"props/spikes", FEATURE_TRAP},
    [SPRITE_SPIRAL_STAIR] = {"props/spiral-stair", FEATURE_STAIRS},
    [SPRITE_LAMP] = {"props/lamp", FEATURE_HOUSE},
    [SPRITE_SIGNS + SERVICE_GUILD] = {"props/guild-sign", FEATURE_HOUSE},
    [SPRITE_SIGNS + SERVICE_SHOP] = {"props/shop-sign", FEATURE_HOUSE},
    [SPRITE_SIGNS + SERVICE_INN] = {"props/inn-sign", FEATURE_HOUSE},
    [SPRITE_SIGNS + SERVICE_TEMPLE] = {"props/temple-sign", FEATURE_HOUSE},
};

static unsigned uses_of(const Map *map, bool dressed) {
    unsigned uses = 1U << FOR_ANY_MAP | (unsigned)dressed << FOR_DRESSING;
    for (int i = 0; i < map_feature_count(map); i++)
        uses |= 1U << map_feature(map, i)->kind;
    return uses;
}

static bool holds_sky(const Variants *ceilings) {
    for (int i = 0; i < ceilings->count; i++)
        if (!ceilings->items[i]->path)
            return true;
    return false;
}

static bool shows_sky(const Map *map) {
    for (int i = 0; i < map_feature_count(map); i++)
        if (map_feature(map, i)->kind == FEATURE_PAINT &&
            holds_sky(&map_feature(map, i)->paint[ROLE_CEILING]))
            return true;
    return holds_sky(&map->theme->surfaces[ROLE_CEILING]);
}

// Roofs show only under the sky, but a theme's sconces and litter show anywhere.
static bool has_flat_dressing(const Map *map) {
    const Variants *roles = map->theme->surfaces;
    return shows_sky(map) || roles[ROLE_SCONCE].count > 0 || roles[ROLE_LITTER].count > 0;
}

void sprites_request(ImageQueue *images, const Map *map, bool dressed) {
    unsigned uses = uses_of(map, dressed);
    for (int i = 0; i < SPRITE_COUNT; i++)
        if (uses & 1U << pictures[i].use)
            image_queue_request(images, pictures[i].name);
    if (shows_sky(map))
        image_queue_request_file(images, map->theme->sky->path, 0);
    cutouts_request(images, map, dressed && has_flat_dressing(map));
}

bool sprites_load(Sprites *sprites, ImageQueue *images, const Map *map, bool dressed, GError **error) {
    unsigned uses = uses_of(map, dressed);
    GError *first_error = NULL;
    for (int i = 0; i < SPRITE_COUNT; i++)
        if (uses & 1U << pictures[i].use && !sprites->pictures[i])
            sprites->pictures[i] =
                texture_load_sprite(images, pictures[i].name, first_error ? NULL : &first_error);
    g_clear_pointer(&sprites->sky, texture_destroy);
    g_auto(Image) sky = {0};
    if (shows_sky(map) &&
        image_queue_take_file(images, map->theme->sky->path, 0, &sky, first_error ? NULL : &first_error)) {
        sprites->sky_repeats = sky.width >= WHOLE_SKY_ASPECT * sky.height ? 1 : 2;
        image_resize(&sky, MIN(sky.width, SKY_MAX_WIDTH), MIN(sky.height, SKY_MAX_HEIGHT));
        sprites->sky = texture_of_sprite(&sky);
    }
    cutouts_destroy(sprites->cutouts);
    sprites->cutouts =
        cutouts_load(images, map, dressed && has_flat_dressing(map), first_error ? NULL : &first_error);
    if (first_error)
        g_propagate_error(error, first_error);
    return !first_error;
}

void sprites_clear(Sprites *sprites) {
    for (int i = 0; i < SPRITE_COUNT; i++)
        texture_destroy(sprites->pictures[i]);
    texture_destroy(sprites->sky);
    cutouts_destroy(sprites->cutouts);
    *sprites = (Sprites){0};
}

float distance_from_eye(const SpriteFrame *frame, vec3s place) {
    return hypotf(place.x - frame->lens->eye.x, place.z - frame->lens->eye.z);
}

void billboard_draw(const SpriteFrame *frame, const Billboard *billboard) {
    float clear =
        (1 - fog_share(glms_vec3_distance2(billboard->place, frame->lens->eye))) * (1 - billboard->faded);
    BatchQuad quad = {.texture = billboard->texture ? billboard->texture
                                                    : frame->sprites->pictures[billboard->sprite],
                      .source = billboard->source.height > 0 ? billboard->source : WHOLE_TEXTURE};
    if (clear <= 0 || !quad.texture)
        return;
    vec3s across = glms_vec3_norm2(billboard->across) > 0 ? billboard->across : frame->lens->right;
    // Fog takes a solid thing's colour long before its outline.
    float opacity = billboard->glows ? 0 : glm_min(4 * clear, 1 - billboard->faded);
    vec3s colour = glms_vec3_scale(billboard->colour, clear);
    quad.haze = glms_vec3_scale(rgb(frame->scene->map->theme->fog), opacity * (1 - clear));
    Rect outline = rect_around(0, 0, billboard->width, billboard->bottom - billboard->top);
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec2s corner = glms_vec2_rotate(rect_corner(outline, i), -billboard->roll);
        quad.corners[i] = glms_vec3_muladds(across, corner.x, billboard->place);
        quad.corners[i].y = corner.y + (billboard->top + billboard->bottom) / 2;
        quad.colours[i] = glms_vec4(colour, opacity);
    }
    batch_add(frame->batch, &quad);
}

vec3s billboard_tint(const SpriteFrame *frame, vec3s origin, vec3s place, const CellLights *lights) {
    const Theme *theme = frame->scene->map->theme;
    float distance = distance_from_eye(frame, place);
    vec3s sum = glms_vec3_muladds(rgb(theme->lantern), 0.8F / (1 + 0.6F * distance * distance),
                                  glms_vec3_adds(rgb(theme->ambient), 0.14F));
    for (int i = 0; i < lights->count; i++) {
        const Light *light = &lights->lights[i];
        vec3s from_lamp = glms_vec3_sub(place, glms_vec3_add(origin, light->position));
        float share = lamp_falloff(glms_vec3_norm2(from_lamp)) * light_cover(light, from_lamp);
        sum = glms_vec3_muladds(lamp_radiance(theme, light->lamp, frame->scene->seconds), 0.5F * share, sum);
    }
    return glms_vec3_clamp(sum, 0, 1);
}
