#include "view/bursts.h"

#include "base/curve.h"
#include "gfx/gfx.h"
#include "view/dimensions.h"
#include "view/figures.h"
#include "view/mason.h"
#include "view/puppets.h"
#include "view/sparks.h"

#include <cglm/struct.h>

enum { SHARDS_ACROSS = 5, GATE_PIECES_ACROSS = 8, SPARK_COUNT = 10 };

// A burst in this frame.
typedef struct {
    const Spot *spot;
    Posture posture;
    unsigned seed;
    float t; // from 0 to 1
} Blast;

static float either_way(unsigned seed, unsigned trait) {
    return 2 * spark_chance(seed, trait) - 1;
}

// `at` is to the right of the actor's middle, and above it.
static void draw_spark(const Blast *blast, Spark spark, vec2s at, float size, Billboard look) {
    float middle = blast->posture.bottom + blast->posture.height / 2 + at.y;
    look.sprite = SPRITE_SPARKS;
    look.source = spark_source(spark);
    look.place = glms_vec3_muladds(blast->spot->frame->lens->right, at.x, blast->posture.place);
    look.bottom = middle - size / 2;
    look.top = middle + size / 2;
    look.width = size;
    look.faded = glm_max(look.faded, blast->posture.faded);
    billboard_draw(blast->spot->frame, &look);
}

// They are thrown out, slow down and drift upward.
static void scatter(const Blast *blast, Spark spark, float size, Billboard look) {
    float out = 1 - (1 - blast->t) * (1 - blast->t) * (1 - blast->t);
    for (unsigned i = 0; i < SPARK_COUNT; i++) {
        float angle = 2 * GLM_PIf * ((float)i + spark_chance(blast->seed, i)) / SPARK_COUNT;
        float reach = out * (0.1F + 0.32F * spark_chance(blast->seed + 1, i));
        Billboard own = look;
        own.faded = glm_max(look.faded, (float)ease(1.6 * blast->t - 0.6));
        own.roll = spark == SPARK_SMOKE ? angle + 2 * blast->t : 0;
        draw_spark(blast, spark, (vec2s){{reach * cosf(angle), 0.6F * reach * sinf(angle) + 0.2F * blast->t}},
                   size * (0.6F + 0.6F * spark_chance(blast->seed + 2, i)) *
                       (spark == SPARK_SMOKE ? 0.6F + out : 1.2F - blast->t),
                   own);
    }
}

static void draw_flash(const Blast *blast, Spark spark, unsigned colour) {
    if (blast->spot->frame->scene->comfort.is_steady)
        return;
    draw_spark(blast, spark, GLMS_VEC2_ZERO, 0.3F + 0.9F * blast->t,
               (Billboard){.colour = rgb(colour), .faded = (float)ease(2.6 * blast->t), .glows = true});
}

// Its own picture, in pieces that fly apart and fall.
static void draw_shards(const Blast *blast) {
    const Posture *posture = &blast->posture;
    const SpriteFrame *frame = blast->spot->frame;
    float t = blast->t, shrunk = (1 - 0.45F * t) / SHARDS_ACROSS;
    for (unsigned i = 0; posture->cutout && i < SHARDS_ACROSS * SHARDS_ACROSS; i++) {
        Rect source = rect_of_sheet((int)i, SHARDS_ACROSS);
        vec2s home = rect_centre(source);
        float x = (home.x - 0.5F) * (posture->width + 0.7F * t) + 0.12F * t * either_way(blast->seed, i);
        float y = posture->bottom + (1 - home.y) * posture->height +
                  t * (0.25F + 0.6F * spark_chance(blast->seed + 1, i)) - 1.9F * t * t;
        y = glm_max(y, 0.02F);
        billboard_draw(frame, &(Billboard){.texture = posture->cutout->texture,
                                           .source = source,
                                           .place = glms_vec3_muladds(frame->lens->right, x, posture->place),
                                           .bottom = y - posture->height * shrunk / 2,
                                           .top = y + posture->height * shrunk / 2,
                                           .width = posture->width * shrunk,
                                           .colour = figures_light(blast->spot, posture->place),
                                           .roll = 7 * t * either_way(blast->seed + 2, i),
                                           .faded = glm_max(posture->faded, (float)ease(3 * t - 2))});
    }
}

static void draw_breakage(const Blast *blast, const ActorKind *kind) {
    if (kind->glow || kind->heal > 0) {
        unsigned colour = kind->glow ? kind->glow : 0xffffff;
        draw_flash(blast, kind->damage > 0 ? SPARK_BURST : SPARK_RING, colour);
        scatter(blast, kind->damage > 0 ? SPARK_FLAME : SPARK_GLINT, kind->damage > 0 ? 0.19F : 0.12F,
                (Billboard){.colour = rgb(kind->damage > 0 ? 0xffffff : colour), .glows = kind->damage == 0});
        return;
    }
    vec3s dust = glms_vec3_scale(figures_light(blast->spot, blast->posture.place), 0.6F);
    scatter(blast, SPARK_SMOKE, 0.2F, (Billboard){.colour = dust, .faded = 0.55F});
    if (!kind_roams(kind))
        draw_shards(blast);
}

static void draw_burst(const Spot *spot, const Burst *burst) {
    Blast blast = {spot, puppet_posture(spot, &(Puppet){burst->actor, .grown = 1}), 3 * burst->actor.id,
                   (float)(burst->age / BURST_SECONDS)};
    // What bursts on the party does so in front of it, and not aside.
    vec3s right = spot->frame->lens->right;
    blast.posture.place = glms_vec3_muladds(
        right, glms_vec3_dot(glms_vec3_sub(spot->origin, blast.posture.place), right), blast.posture.place);
    if (burst->kind == BURST_BREAK)
        draw_breakage(&blast, burst->actor.kind);
    else if (burst->kind == BURST_HIT)
        draw_flash(&blast, SPARK_BURST, 0xc8b890);
    else
        scatter(&blast, SPARK_GLINT, 0.13F, (Billboard){.colour = rgb(0xffd870), .glows = true});
}

void bursts_draw(const Spot *spot) {
    const Scene *scene = spot->frame->scene;
    const GArray *bursts = scene->pageant && !scene->in_battle ? pageant_bursts(scene->pageant) : NULL;
    for (guint i = 0; bursts && i < bursts->len; i++) {
        const Burst *burst = &g_array_index(bursts, Burst, i);
        if (burst->age >= 0 && burst->place.map == scene->map->index &&
            cell_equal(burst->place.cell, spot->cell) && !map_find(scene->map, spot->cell, FEATURE_DARKNESS))
            draw_burst(spot, burst);
    }
}

// The top gives way first.
static void draw_gate(const Spot *spot, const Cutout *cutout, Direction side, float opened) {
    int across = opened > 0 ? GATE_PIECES_ACROSS : 1;
    vec3s middle = glms_vec3_add(spot->origin, side_point(side, 0, 0, 0.02F));
    vec3s colour = glms_vec3_scale(figures_light(spot, middle), 0.68F);
    for (int i = 0; i < across * across; i++) {
        Rect source = rect_of_sheet(i, across);
        vec2s home = rect_centre(source);
        float fallen = glm_clamp_zo(1.6F * opened - 0.3F * home.y - 0.3F * spark_chance(0, (unsigned)i));
        float y = (1 - home.y) * CEILING_HEIGHT * (1 - fallen * fallen);
        float half = CEILING_HEIGHT / (float)across / 2;
        billboard_draw(spot->frame,
                       &(Billboard){.texture = cutout->texture,
                                    .source = source,
                                    .place = glms_vec3_muladds(rightward_of(side), home.x - 0.5F, middle),
                                    .bottom = y - half,
                                    .top = y + half,
                                    .width = 1 / (float)across,
                                    .colour = colour,
                                    .across = rightward_of(side),
                                    .roll = 1.5F * fallen * either_way(1, (unsigned)i),
                                    .faded = (float)ease(1.5 * fallen - 0.5)});
    }
}

void bursts_draw_gates(const Spot *spot) {
    const Scene *scene = spot->frame->scene;
    bool is_drawn[DIRECTION_COUNT] = {0};
    for (Standings here = map_standing(scene->map, spot->cell); here.first < here.end; here.first++) {
        const Feature *gate = here.first->feature;
        Direction side = here.first->side;
        if (gate->kind != FEATURE_GATE || !gate->picture || is_drawn[side] || scene->flags[gate->needs] >= 1)
            continue;
        const Cutout *cutout = cutouts_find(spot->frame->sprites->cutouts, gate->picture);
        if (cutout && map_face(scene->map, spot->cell, side) == FACE_OPEN && spot_side_faces_eye(spot, side))
            draw_gate(spot, cutout, side, scene->flags[gate->needs]);
        is_drawn[side] = true;
    }
}
