#include "view/puppets.h"

#include "base/curve.h"
#include "game/symbol.h"
#include "gfx/gfx.h"
#include "view/dimensions.h"
#include "view/figures.h"
#include "view/guise.h"
#include "view/sparks.h"

#include <cglm/struct.h>

static const float TALLEST = 1.12F;
static const float HANDS_DISTANCE = 0.4F;
static const Rect MIRRORED = {1, 0, -1, 1};

// What moves must be made out from afar, lit or not.
static const vec3s LEAST_LIGHT = {{1.05F, 1, 1}};

static double degrees_along(vec3s way) {
    return glm_deg(atan2f(way.x, -way.z));
}

// 1 in the party's own cell, and 0 from the next.
static float closeness(const SpriteFrame *frame, vec3s place) {
    Viewpoint party = frame->scene->party;
    double distance = hypot(party.x - frame->lens->cell.x - place.x, party.z - frame->lens->cell.y - place.z);
    return (float)(1 - ease(distance));
}

Posture puppet_posture(const Spot *spot, const Puppet *puppet) {
    const Lens *lens = spot->frame->lens;
    vec3s ahead = lens_ahead(lens);
    vec3s place = glms_vec3_add(spot->origin, (vec3s){{puppet->offset.x, 0, puppet->offset.z}});
    // Leaning toward the way that the eye looks keeps a diagonal from flickering between two views.
    Guise guise = guise_of(&puppet->actor,
                           degrees_along(glms_vec3_muladds(ahead, 0.1F, glms_vec3_sub(place, lens->eye))));
    Posture posture = {.cutout = cutouts_find(spot->frame->sprites->cutouts, guise.picture),
                       .is_mirrored = guise.is_mirrored};
    float aspect = posture.cutout ? posture.cutout->aspect : 1;
    float close = puppet->is_flying ? 0 : closeness(spot->frame, place);
    float whole = glm_min(glm_min(guise.height, TALLEST), 1 / aspect);
    posture.height = whole * puppet->grown * (1 - 0.18F * close);
    posture.width = posture.height * aspect;
    posture.bottom = guise.hover + puppet->offset.y + (guise.hover > 0 ? (whole - posture.height) / 2 : 0);
    // The floor so near is behind the cards.
    posture.bottom += close * glm_clamp(0.46F - posture.bottom - posture.height, 0, 0.12F);
    place = glms_vec3_muladds(lens->right, close * glm_clamp(0.44F - 0.4F * posture.width, 0, 0.24F), place);
    posture.place = glms_vec3_muladds(ahead, 0.42F * close, place);
    float depth = glms_vec3_dot(glms_vec3_sub(posture.place, lens->eye), ahead);
    posture.faded = 1 - (float)ease((depth - (puppet->is_flying ? 0.2 : 0.35)) / 0.3);
    return posture;
}

// A battle draws its own foes, and a dialogue its own speaker.
static bool is_upstaged(const Spot *spot, const Puppet *puppet) {
    const Scene *scene = spot->frame->scene;
    float distance = distance_from_eye(spot->frame, spot->origin);
    if (scene->in_battle)
        return kind_roams(puppet->actor.kind) || distance < 1.5F;
    return scene->game && scene->game->mode == MODE_DIALOGUE && distance < 1.5F &&
           scene->game->dialogue.picture == guise_of(&puppet->actor, 0).picture;
}

int puppets_in(const Spot *spot, Puppet puppets[MOST_PUPPETS]) {
    const Scene *scene = spot->frame->scene;
    int found = scene->pageant ? pageant_puppets(scene->pageant, (Place){scene->map->index, spot->cell},
                                                 scene->comfort, puppets)
                               : 0;
    int count = 0;
    for (int i = 0; i < found && !map_find(scene->map, spot->cell, FEATURE_DARKNESS); i++)
        if (!is_upstaged(spot, &puppets[i]))
            puppets[count++] = puppets[i];
    return count;
}

static Billboard mark_over(const Posture *posture, float rise, float size) {
    float bottom = glm_min(posture->bottom + 0.92F * posture->height + rise, CEILING_HEIGHT - 0.2F);
    return (Billboard){.place = posture->place,
                       .bottom = bottom,
                       .top = bottom + size,
                       .width = size,
                       .colour = GLMS_VEC3_ONE,
                       .faded = posture->faded};
}

static void draw_stars(const SpriteFrame *frame, const Posture *posture, int stun) {
    for (int i = 0; i < 3; i++) {
        float angle = 2 * GLM_PIf * (float)i / 3 + 3 * (float)scene_sway_seconds(frame->scene) + (float)stun;
        Billboard star = mark_over(posture, 0.025F * sinf(angle) - 0.08F, 0.12F + 0.025F * sinf(angle));
        star.sprite = SPRITE_SPARKS;
        star.source = spark_source(SPARK_GLINT);
        star.place = glms_vec3_muladds(frame->lens->right, 0.14F * cosf(angle), star.place);
        star.colour = rgb(0xffe070);
        billboard_draw(frame, &star);
    }
}

static void draw_health(const SpriteFrame *frame, const Posture *posture, int wounds) {
    const float length = 0.3F, border = 0.005F;
    Billboard bar = mark_over(posture, 0.05F, 0.028F);
    bar.source = SOLID_WHITE;
    bar.width = length + 2 * border;
    bar.colour = rgb(0x0a080c);
    billboard_draw(frame, &bar);
    bar.width = length * (float)(100 - wounds) / 100;
    bar.place = glms_vec3_muladds(frame->lens->right, (bar.width - length) / 2, bar.place);
    bar.bottom += border;
    bar.top -= border;
    bar.colour = rgb(0xd8443c);
    billboard_draw(frame, &bar);
}

static void draw_marks(const SpriteFrame *frame, const Posture *posture, const Puppet *puppet) {
    const Actor *actor = &puppet->actor;
    if (actor->wounds > 0)
        draw_health(frame, posture, actor->wounds);
    if (actor->stun > 0) {
        draw_stars(frame, posture, actor->stun);
    } else if (actor->alarm > 0) {
        Billboard sign = mark_over(posture, 0.09F, 0.17F * (1 + 0.7F * puppet->alarm));
        sign.sprite = SPRITE_ICONS;
        sign.source = rect_of_sheet(actor->is_chasing ? SYMBOL_EXCLAMATION : SYMBOL_QUESTION, ICONS_ACROSS);
        billboard_draw(frame, &sign);
    }
}

static vec3s colour_of(const Spot *spot, const Posture *posture, const Puppet *puppet) {
    const Actor *actor = &puppet->actor;
    vec3s colour = actor->kind->glow ? GLMS_VEC3_ONE : figures_light(spot, posture->place);
    if (kind_roams(actor->kind) || puppet->is_flying)
        colour = glms_vec3_maxv(colour, LEAST_LIGHT);
    float blood = 0.45F * (float)actor->wounds / MAX_WOUNDS;
    colour = glms_vec3_mul(colour, (vec3s){{1, 1 - blood, 1 - blood}});
    float flash = puppet->flinch * puppet->flinch * comfort_flicker(spot->frame->scene->comfort);
    return glms_vec3_muladds((vec3s){{2, 1.4F, 1.2F}}, flash, colour);
}

static void draw_puppet(const Spot *spot, const Puppet *puppet) {
    const SpriteFrame *frame = spot->frame;
    const Actor *actor = &puppet->actor;
    Posture posture = puppet_posture(spot, puppet);
    double phase = scene_sway_seconds(frame->scene) + actor->id;
    float bob = actor->kind->hover > 0 ? 0.012F * (float)sin(2.5 * phase) : 0;
    float breath = kind_roams(actor->kind) ? 1 + 0.012F * (float)sin(2.2 * phase) : 1;
    float reel = 0.1F * puppet->flinch * sinf(14 * puppet->flinch) * comfort_sway(frame->scene->comfort);
    float middle = posture.bottom + bob + posture.height / 2, halo = 0.2F + 1.3F * posture.height;
    if (actor->kind->glow)
        billboard_draw(frame,
                       &(Billboard){SPRITE_GLOW, .place = posture.place, .bottom = middle - halo / 2,
                                    .top = middle + halo / 2, .width = halo, .faded = posture.faded,
                                    .colour = glms_vec3_scale(rgb(actor->kind->glow), 0.4F), .glows = true});
    if (!actor->kind->glow || actor->kind->hover == 0)
        figures_draw_shadow(spot, posture.place, glm_min(1.15F * posture.width, 1),
                            glm_max(posture.faded, glm_clamp_zo(posture.bottom)));
    if (posture.cutout)
        billboard_draw(frame, &(Billboard){.texture = posture.cutout->texture,
                                           .source = posture.is_mirrored ? MIRRORED : WHOLE_TEXTURE,
                                           .place = posture.place,
                                           .bottom = posture.bottom + bob,
                                           .top = posture.bottom + bob + posture.height * breath,
                                           .width = posture.width,
                                           .colour = colour_of(spot, &posture, puppet),
                                           .roll = puppet->spin + (actor->stun > 0 ? 0.07F : 0) + reel,
                                           .faded = posture.faded});
    if (kind_roams(actor->kind))
        draw_marks(frame, &posture, puppet);
}

void puppets_draw(const Spot *spot) {
    Puppet puppets[MOST_PUPPETS];
    int count = puppets_in(spot, puppets);
    for (int i = 0; i < count; i++)
        draw_puppet(spot, &puppets[i]);
}

static void draw_carried(const Spot *eye, vec3s place) {
    const SpriteFrame *frame = eye->frame;
    const Scene *scene = frame->scene;
    const Cutout *cutout = cutouts_find(frame->sprites->cutouts, scene->hands.carried->picture);
    if (!cutout)
        return;
    float height = glm_min(0.17F, 0.22F / cutout->aspect);
    float stride = (float)fabs(sin(G_PI * (scene->party.x + scene->party.z))) * comfort_sway(scene->comfort);
    float top = frame->lens->eye.y - frame->lens->foot * HANDS_DISTANCE +
                0.8F * height * scene->hands.hoisted - 0.006F * stride;
    place = glms_vec3_muladds(frame->lens->right, 0.21F, place);
    billboard_draw(frame, &(Billboard){.texture = cutout->texture,
                                       .place = place,
                                       .bottom = top - height,
                                       .top = top,
                                       .width = height * cutout->aspect,
                                       .colour = glms_vec3_scale(figures_light(eye, place), 0.85F),
                                       .roll = -0.12F});
}

static void draw_slash(const SpriteFrame *frame, vec3s place, float share) {
    float sweep = 1 - (1 - share) * (1 - share), size = 0.3F + 0.16F * sweep;
    float middle = frame->lens->eye.y + 0.01F - 0.09F * sweep;
    billboard_draw(frame, &(Billboard){SPRITE_SPARKS, spark_source(SPARK_SLASH),
                                       glms_vec3_muladds(frame->lens->right, 0.09F * sweep - 0.06F, place),
                                       .bottom = middle - size / 2, .top = middle + size / 2, .width = size,
                                       .colour = {{1.3F, 1.25F, 1.1F}}, .roll = 0.25F + 0.6F * sweep,
                                       .faded = (float)ease(2 * share - 1)});
}

void puppets_draw_hands(const Spot *eye) {
    const Scene *scene = eye->frame->scene;
    vec3s place = glms_vec3_muladds(lens_ahead(eye->frame->lens), HANDS_DISTANCE, eye->frame->lens->eye);
    if (scene->hands.carried && !scene->in_battle)
        draw_carried(eye, place);
    if (scene->hands.slash > 0 && scene->hands.slash < 1)
        draw_slash(eye->frame, place, scene->hands.slash);
}
