#include "view/figures.h"

#include "gfx/gfx.h"
#include "view/dimensions.h"
#include "view/finish.h"
#include "view/guise.h"
#include "view/mason.h"

#include <cglm/struct.h>

static const float TALLEST_MONSTER = 1.08F; // so that it clears an arch

// Roofs are painted dark, so that their lit windows can outshine the night.
static const float ROOF_BRIGHTNESS = 2;

// So that monsters and props stand out from the walls.
static const float FIGURE_BRIGHTNESS = 1.35F;

static const float SHADOW_HEIGHT = 0.012F;

// A cell could hold thousands.
enum { MOST_PROPS = 4 };

static bool is_behind_eye(const Spot *spot) {
    const Lens *lens = spot->frame->lens;
    vec3s from_eye = glms_vec3_sub(spot->origin, lens->eye);
    return from_eye.x * lens->right.z - from_eye.z * lens->right.x < -1;
}

// No lamp lights them: that would mean building every chunk in range.
void figures_draw_roofs(const SpriteFrame *frame, Cell cell) {
    const Map *map = frame->scene->map;
    const CellLights no_lights = {0};
    Spot spot = spot_of(frame, cell, &no_lights);
    if (!frame->sprites->dressed || is_behind_eye(&spot) ||
        finish_of(frame->scene->game, map, spot.cell, ROLE_CEILING, 0)->path)
        return;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        if (map_face(map, spot.cell, side) == FACE_OPEN || !spot_side_faces_eye(&spot, side))
            continue;
        const Cutout *roof = cutouts_find(frame->sprites->cutouts,
                                          finish_of(frame->scene->game, map, spot.cell, ROLE_ROOF, side));
        if (!roof)
            continue;
        vec3s place = glms_vec3_add(spot.origin, side_point(side, 0, 0, WALL_INSET));
        vec3s light = billboard_tint(frame, spot.origin, place, &no_lights);
        billboard_draw(frame, &(Billboard){.texture = roof->texture,
                                           .place = place,
                                           .bottom = CEILING_HEIGHT,
                                           .top = 2 * CEILING_HEIGHT,
                                           .width = 1,
                                           .colour = glms_vec3_scale(light, ROOF_BRIGHTNESS),
                                           .across = rightward_of(side)});
    }
}

vec3s figures_light(const Spot *spot, vec3s place) {
    return glms_vec3_scale(billboard_tint(spot->frame, spot->origin, place, spot->lights), FIGURE_BRIGHTNESS);
}

void figures_draw_shadow(const Spot *spot, vec3s place, float width, float faded) {
    float clear = (1 - fog_share(glms_vec3_distance2(place, spot->frame->lens->eye))) * (1 - faded);
    BatchQuad quad = {.texture = sprites_texture(spot->frame->sprites, SPRITE_GLOW), .source = WHOLE_TEXTURE};
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec2s corner = rect_corner(rect_around(place.x, place.z, width, width), i);
        quad.corners[i] = (vec3s){{corner.x, SHADOW_HEIGHT, corner.y}};
        quad.colours[i] = (vec4s){{0, 0, 0, 0.75F * clear}};
    }
    batch_add(spot->frame->batch, &quad);
}

static void draw_standing(const Spot *spot, const Cutout *cutout, vec3s place, float height, float faded) {
    float width = height * cutout->aspect;
    place = glms_vec3_add(spot->origin, place);
    figures_draw_shadow(spot, place, glm_min(width, 1), faded);
    billboard_draw(spot->frame, &(Billboard){.colour = figures_light(spot, place),
                                             .texture = cutout->texture,
                                             .place = place,
                                             .top = height,
                                             .width = width,
                                             .faded = faded});
}

static void draw_prop(const Spot *spot, const Feature *prop) {
    const Cutout *cutout = cutouts_find(spot->frame->sprites->cutouts, prop->picture);
    if (!cutout)
        return;
    vec3s place = prop->has_side ? side_point(prop->side, 0, 0, 0.24F) : GLMS_VEC3_ZERO;
    Spot own = *spot;
    own.origin = glms_vec3_add(own.origin, place);
    draw_standing(spot, cutout, place, MAN_HEIGHT * (float)prop->size / 100,
                  spot_faded_by_nearness(&own, 0.44, 0.6));
}

void figures_draw_props(const Spot *spot) {
    int count = 0;
    for (Standings here = map_standing(spot->frame->scene->map, spot->cell); here.first < here.end;
         here.first++)
        if (here.first->feature->kind == FEATURE_PROP && count++ < MOST_PROPS)
            draw_prop(spot, here.first->feature);
}

// The leader stands nearest. Each keeps within the cell, or a corridor's walls would cut it.
static void draw_monster(const Spot *spot, const Monster *monster, int rank, int count) {
    static const vec2s stances[MONSTERS_SEEN][MONSTERS_SEEN] = {
        {{{0, 0}}},
        {{{-0.17F, 0.1F}}, {{0.22F, -0.12F}}},
        {{{0, 0.14F}}, {{-0.28F, -0.1F}}, {{0.28F, -0.16F}}},
    };
    const Cutout *cutout = cutouts_find(spot->frame->sprites->cutouts, monster->picture);
    if (!cutout)
        return;
    vec2s stance = stances[count - 1][rank];
    float height =
        glm_min(glm_min(MAN_HEIGHT * (float)monster->size / 100, TALLEST_MONSTER), 1 / cutout->aspect);
    float room = 0.5F - 0.4F * height * cutout->aspect;
    vec3s right = spot->frame->lens->right;
    vec3s place = glms_vec3_muladds((vec3s){{-right.z, 0, right.x}}, stance.y,
                                    glms_vec3_scale(right, glm_clamp(stance.x, -room, room)));
    float breath = 1 + 0.012F * (float)sin(2.2 * scene_sway_seconds(spot->frame->scene) + 2 * rank);
    draw_standing(spot, cutout, place, height * breath, spot_faded_by_nearness(spot, 0.5, 0.9));
}

void figures_draw_fight(const Spot *spot, const Feature *fight) {
    const Scene *scene = spot->frame->scene;
    if (scene->in_battle || (scene->game && !game_faces_fight(scene->game, fight)))
        return;
    const Monster *const *front = fight->band->rows[0];
    // A dialogue draws its own speaker.
    if (scene->game && scene->game->mode == MODE_DIALOGUE && front[0] &&
        scene->game->dialogue.picture == front[0]->picture)
        return;
    int count = 0;
    while (count < MONSTERS_SEEN && front[count])
        count++;
    for (int rank = count; rank-- > 0;)
        draw_monster(spot, front[rank], rank, count);
}
