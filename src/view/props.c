#include "view/props.h"

#include "gfx/gfx.h"
#include "view/dimensions.h"
#include "view/figures.h"
#include "view/house.h"

#include <cglm/struct.h>

enum { FLAME_COLUMNS = 4, FLAME_ROWS = 2, FLAME_FRAMES_PER_SECOND = 12 };

// NULL if the theme has none, and the game's own picture serves.
static const Texture *themes_own(const Spot *spot, Role role, uint32_t choice) {
    const Variants *variants = &spot->frame->scene->map->theme->surfaces[role];
    const Cutout *cutout = variants->count > 0 ? cutouts_find(spot->frame->sprites->cutouts,
                                                              variants->items[choice % variants->count])
                                               : NULL;
    return cutout ? cutout->texture : NULL;
}

static void draw_torch(const Spot *spot, Lamp lamp) {
    const Scene *scene = spot->frame->scene;
    vec3s place = glms_vec3_add(spot->origin, (vec3s){{lamp.offset.x, 0, lamp.offset.y}});
    int moment = (int)fmod(scene_flame_seconds(scene) * FLAME_FRAMES_PER_SECOND + lamp.seed,
                           FLAME_COLUMNS * FLAME_ROWS);
    int row = moment / FLAME_COLUMNS;
    Rect flame = {(float)(moment % FLAME_COLUMNS) / FLAME_COLUMNS, (float)row / FLAME_ROWS,
                  1.0F / FLAME_COLUMNS, 1.0F / FLAME_ROWS};
    const Billboard parts[] = {
        {SPRITE_SCONCE, .place = place, .bottom = 0.49F, .top = 0.71F, .width = 0.22F,
         .texture = themes_own(spot, ROLE_SCONCE, lamp.seed), .colour = rgb(0xffe4c4)},
        {SPRITE_GLOW, .place = place, .bottom = 0.54F, .top = 0.85F, .width = 0.23F,
         .colour = glms_vec3_scale(lamp_radiance(scene->map->theme, lamp, scene_flame_seconds(scene)), 0.2F),
         .glows = true},
        {SPRITE_FLAME, flame, place, .bottom = 0.61F, .top = 0.84F, .width = 0.115F, .colour = rgb(0xffffff)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].sprite != SPRITE_FLAME || scene->map->theme->flames)
            billboard_draw(spot->frame, &parts[i]);
}

static void draw_moonbeam(const Spot *spot) {
    billboard_draw(spot->frame,
                   &(Billboard){.sprite = SPRITE_GLOW,
                                .source = {0, 0.5F, 1, 0.5F},
                                .place = spot->origin,
                                .top = CEILING_HEIGHT,
                                .width = 0.62F,
                                .colour = glms_vec3_scale(rgb(spot->frame->scene->map->theme->moon), 0.38F),
                                .faded = spot_faded_by_nearness(spot, 0.6, 1.8),
                                .glows = true});
}

void props_draw_decor(const SpriteFrame *frame, Cell cell, const CellLights *lights) {
    Spot spot = spot_of(frame, cell, lights);
    vec2s offset;
    if (decor_bones(frame->scene->map, cell, &offset))
        spot_draw_lit(
            &spot, (Billboard){SPRITE_BONES, .place = {{offset.x, 0, offset.y}}, .top = 0.27F, .width = 0.27F,
                               .texture = themes_own(&spot, ROLE_LITTER,
                                                     decor_hash(frame->scene->map, cell, FOR_BONES) >> 16)});
    Lamp lamp = decor_lamp(frame->scene->map, cell);
    if (lamp.kind == LAMP_TORCH)
        draw_torch(&spot, lamp);
    else if (lamp.kind == LAMP_MOON)
        draw_moonbeam(&spot);
}

static void draw_key(const Spot *spot) {
    float bottom = 0.14F + 0.012F * (float)sin(2.5 * scene_sway_seconds(spot->frame->scene));
    Billboard key = {SPRITE_GLOW,
                     .place = spot->origin,
                     .bottom = bottom - 0.15F,
                     .top = bottom + 0.47F,
                     .width = 0.62F,
                     .colour = rgb(0x1c3c38),
                     .faded = spot_faded_by_nearness(spot, 0.3, 0.7),
                     .glows = true};
    billboard_draw(spot->frame, &key);
    billboard_draw(spot->frame,
                   &(Billboard){SPRITE_KEY, .place = spot->origin, .bottom = bottom, .top = bottom + 0.32F,
                                .width = 0.32F, .colour = {{1.5F, 1.4F, 1.15F}}, .faded = key.faded});
}

// A far lever is small, dark and often behind bars, and may have to be hit from here.
static void draw_lever_gleam(const Spot *spot, Direction side, LeverMount mount) {
    float size = 0.9F * mount.scale;
    vec3s place = glms_vec3_add(spot->origin, side_point(side, mount.along, 0, mount.depth + 0.003F));
    float unfogged = 1 - fog_share(glms_vec3_distance2(place, spot->frame->lens->eye));
    billboard_draw(spot->frame,
                   &(Billboard){SPRITE_GLOW, .place = place, .bottom = mount.y - size / 2,
                                .top = mount.y + size / 2, .width = size, .across = rightward_of(side),
                                .colour = glms_vec3_scale(rgb(0x5890a8), 1 / glm_max(unfogged, 0.4F)),
                                .faded = spot_faded_by_nearness(spot, 1, 3), .glows = true});
}

static void draw_lever(const Spot *spot, Direction side, float thrown) {
    LeverMount mount = decor_lever(spot->frame->scene->map, spot->cell, side);
    static const struct {
        Sprite sprite;
        float size, clearance;
    } parts[] = {{SPRITE_LEVER_WHEEL, 0.26F, 0.006F}, {SPRITE_LEVER_HANDLE, 0.58F, 0.025F}};
    draw_lever_gleam(spot, side, mount);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        float size = parts[i].size * mount.scale;
        spot_draw_lit(spot,
                      (Billboard){parts[i].sprite,
                                  .place = side_point(side, mount.along, 0, mount.depth + parts[i].clearance),
                                  .bottom = mount.y - size / 2, .top = mount.y + size / 2, .width = size,
                                  .across = rightward_of(side), .roll = 1.5F * thrown - 0.75F});
    }
}

// They come up just ahead of the party, as the floor under it is out of view.
static void draw_spikes(const Spot *spot, Cell cell) {
    const Scene *scene = spot->frame->scene;
    vec3s ahead = {{spot->frame->lens->right.z * 0.2F, 0, -spot->frame->lens->right.x * 0.2F}};
    if (scene->spikes > 0 && hypot(scene->party.x - cell.x, scene->party.z - cell.y) < 0.5)
        spot_draw_lit(spot, (Billboard){SPRITE_SPIKES, .place = ahead, .bottom = 0.5F * (scene->spikes - 1),
                                        .top = 0.5F * scene->spikes, .width = 0.55F});
}

static void draw_feature(const Spot *spot, Cell cell, Standing standing) {
    const Scene *scene = spot->frame->scene;
    const Feature *feature = standing.feature;
    Direction side = standing.side;
    Face look = face_look(map_face(scene->map, spot->cell, side));
    bool is_still = !passage_swing(&scene->passage, cell, side);
    if (feature->kind == FEATURE_SWITCH && is_still)
        draw_lever(spot, side, scene->flags[feature->changes[0].flag]);
    else if (feature->kind == FEATURE_KEY && scene->flags[feature->changes[0].flag] == 0)
        draw_key(spot);
    else if (feature->kind == FEATURE_GOAL)
        billboard_draw(spot->frame, &(Billboard){SPRITE_ALTAR, .place = spot->origin, .top = 0.72F,
                                                 .width = 0.72F, .colour = rgb(0xe0f0ec),
                                                 .faded = spot_faded_by_nearness(spot, 0.4, 0.8)});
    else if (feature->kind == FEATURE_FIGHT)
        figures_draw_fight(spot, feature);
    else if (feature->kind == FEATURE_HOUSE)
        house_draw_sprites(spot, feature);
    else if (feature->kind == FEATURE_TRAP)
        draw_spikes(spot, cell);
    else if (feature->kind == FEATURE_STAIRS && feature->leads_up &&
             !decor_stairway(scene->map, spot->cell, &side))
        spot_draw_lit(spot, (Billboard){SPRITE_SPIRAL_STAIR, .top = CEILING_HEIGHT, .width = CEILING_HEIGHT,
                                        .faded = spot_faded_by_nearness(spot, 0.4, 0.9)});
    else if (feature->kind == FEATURE_SIGN && (!feature->has_side || look != FACE_WALL))
        spot_draw_lit(spot, (Billboard){SPRITE_SIGNPOST, .place = side_point(side, -0.25F, 0, 0.25F),
                                        .top = 0.42F, .width = 0.42F});
    else if (feature->kind == FEATURE_LOCK && look == FACE_DOOR && spot_side_faces_eye(spot, side) &&
             is_still)
        spot_draw_lit(spot,
                      (Billboard){SPRITE_PADLOCK, .place = side_point(side, 0, 0, 0.05F), .bottom = 0.08F,
                                  .top = 0.72F, .width = 0.64F, .across = rightward_of(side)});
}

// From outside, a darkness is a black veil across each way in.
static void draw_edge_of_darkness(const Spot *spot) {
    const Map *map = spot->frame->scene->map;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Cell beyond = cell_toward(spot->cell, side);
        if (!map_locate(map, &beyond) || map_find(map, beyond, FEATURE_DARKNESS) ||
            spot_side_faces_eye(spot, side))
            continue;
        billboard_draw(spot->frame,
                       &(Billboard){SPRITE_GLOW, SOLID_WHITE,
                                    glms_vec3_add(spot->origin, side_point(side, 0, 0, 0.1F)),
                                    .top = CEILING_HEIGHT, .width = 1, .across = rightward_of(side)});
    }
}

void props_draw_features(const SpriteFrame *frame, Cell cell, const CellLights *lights) {
    Spot spot = spot_of(frame, cell, lights);
    if (map_find(frame->scene->map, spot.cell, FEATURE_DARKNESS)) {
        draw_edge_of_darkness(&spot);
        return;
    }
    // A cell could hold thousands.
    enum { MOST_DRAWN = 12 };
    Standings here = map_standing(frame->scene->map, spot.cell);
    for (ptrdiff_t i = here.first ? MIN(here.end - here.first, MOST_DRAWN) : 0; i-- > 0;)
        draw_feature(&spot, cell, here.first[i]);
}
