#include "view/pageant.h"

#include "base/curve.h"

#include <cglm/struct.h>

static const double CHARGE_SECONDS = 0.24;
static const double GROWING_SECONDS = 0.18;
static const double SLASH_SECONDS = 0.26;
static const double HOISTING_SECONDS = 0.16;

// The longest that anything goes on after the turn's end: a flinch, a flash of pain, the flicker of grace.
static const double AFTERMATH_SECONDS = 0.45;

struct Pageant {
    RollCall roll;
    TurnPlan plan;
    GHashTable *firsts; // from a place's key to its first Stay; the rest follow it
    GArray *bursts;     // of the turns that have had their cue
    double elapsed, duration;
    bool awaits_cue;
    const ActorKind *carried;
    bool has_grace;
    struct {
        ActorId roamer;
        Direction toward;
        double at;
    } charge;
};

static void *key_of(Place place) {
    return GSIZE_TO_POINTER(((size_t)place.map * MAP_MAX_SIDE + (size_t)place.cell.y) * MAP_MAX_SIDE +
                            (size_t)place.cell.x);
}

static int compare_stays(const void *first, const void *second) {
    const Stay *a = first, *b = second;
    size_t key_a = GPOINTER_TO_SIZE(key_of(a->place)), key_b = GPOINTER_TO_SIZE(key_of(b->place));
    return key_a != key_b ? (key_a > key_b) - (key_a < key_b)
                          : (a->after.id > b->after.id) - (a->after.id < b->after.id);
}

static void adopt_plan(Pageant *pageant, TurnPlan plan, const Game *game) {
    turn_plan_clear(&pageant->plan);
    pageant->plan = plan;
    g_array_sort(plan.stays, compare_stays);
    g_hash_table_remove_all(pageant->firsts);
    for (guint i = plan.stays->len; i-- > 0;) {
        Stay *stay = &g_array_index(plan.stays, Stay, i);
        g_hash_table_insert(pageant->firsts, key_of(stay->place), stay);
    }
    pageant->carried = game->carried;
    pageant->has_grace = game->grace > 0 && plan.has_danger && !game->is_peaceful;
    pageant->charge.roamer = 0;
    pageant->charge.at = INFINITY;
}

Pageant *pageant_create(const Game *game) {
    Pageant *pageant = g_new(Pageant, 1);
    *pageant = (Pageant){.roll = roll_call_take(game),
                         .firsts = g_hash_table_new(NULL, NULL),
                         .bursts = g_array_new(FALSE, FALSE, sizeof(Burst))};
    adopt_plan(pageant, turn_plan_create(NULL, &pageant->roll, game), game);
    return pageant;
}

void pageant_destroy(Pageant *pageant) {
    roll_call_clear(&pageant->roll);
    turn_plan_clear(&pageant->plan);
    g_hash_table_unref(pageant->firsts);
    g_array_unref(pageant->bursts);
    g_free(pageant);
}

void pageant_follow(Pageant *pageant, const Game *game) {
    RollCall roll = roll_call_take(game);
    adopt_plan(pageant, turn_plan_create(&pageant->roll, &roll, game), game);
    roll_call_clear(&pageant->roll);
    pageant->roll = roll;
    pageant->elapsed = pageant->duration = 0;
    pageant->awaits_cue = true;
    for (int i = 0; i < game_event_count(game); i++) {
        Event event = game_event(game, i);
        if (event.kind == EVENT_ALARM || (event.kind == EVENT_HIT && !event.prop_kind))
            pageant->duration = MAX(pageant->plan.ends, CAMERA_STEP_SECONDS) + AFTERMATH_SECONDS;
        if (event.kind == EVENT_BATTLE && event.surprise != SURPRISE_PARTY) {
            pageant->charge.roamer = game->battle.roamer;
            pageant->charge.toward = direction_opposite(event.direction);
        }
    }
    if (pageant->plan.ends > 0 || pageant->has_grace)
        pageant->duration = MAX(pageant->duration, pageant->plan.ends + AFTERMATH_SECONDS);
}

void pageant_cue(Pageant *pageant, GArray *beats) {
    if (!pageant->awaits_cue)
        return;
    g_array_append_vals(pageant->bursts, pageant->plan.bursts->data, pageant->plan.bursts->len);
    g_array_append_vals(beats, pageant->plan.beats->data, pageant->plan.beats->len);
    pageant->awaits_cue = false;
}

void pageant_charge(Pageant *pageant) {
    if (!pageant->charge.roamer)
        return;
    pageant->charge.at = pageant->elapsed;
    pageant->plan.holds = pageant->elapsed + CHARGE_SECONDS;
    pageant->duration = MAX(pageant->duration, pageant->plan.holds);
}

void pageant_advance(Pageant *pageant, double seconds) {
    if (!pageant->awaits_cue)
        pageant->elapsed = MIN(pageant->elapsed + seconds, pageant->duration);
    for (guint i = pageant->bursts->len; i-- > 0;)
        if ((g_array_index(pageant->bursts, Burst, i).age += seconds) >= BURST_SECONDS)
            g_array_remove_index(pageant->bursts, i);
}

double pageant_hold(const Pageant *pageant) {
    // Rounding could leave a hold too short ever to pass.
    double left = pageant->plan.holds - pageant->elapsed;
    return pageant->awaits_cue || left < FLT_EPSILON ? 0 : left;
}

bool pageant_is_lively(const Pageant *pageant) {
    return (!pageant->awaits_cue && pageant->elapsed < pageant->duration) || pageant->bursts->len > 0;
}

// Before its cue, a turn is at the last moment before it begins.
static double moment_of(const Pageant *pageant) {
    return pageant->awaits_cue ? -DBL_MIN : pageant->elapsed;
}

// 1 at `start`, falling to 0 over the aftermath; and 0 before.
static float dying_away(const Pageant *pageant, double start) {
    double age = moment_of(pageant) - start;
    return age < 0 || !pageant_is_lively(pageant) ? 0 : (float)(1 - ease(age / AFTERMATH_SECONDS));
}

void pageant_dress(const Pageant *pageant, Scene *scene) {
    const TurnPlan *plan = &pageant->plan;
    double now = moment_of(pageant);
    scene->pageant = pageant;
    scene->hands.carried = pageant->carried;
    scene->hands.hoisted = (float)ease((now - plan->lifts_at) / HOISTING_SECONDS);
    scene->hands.slash = (float)clamp01((now - plan->strikes_at) / SLASH_SECONDS);
    if (pageant->has_grace && !(isfinite(plan->hurts_at) && now < plan->hurts_at))
        scene->veil.grace =
            0.6F + 0.4F * dying_away(pageant, 0) * (float)sin(now * 30) * comfort_flicker(scene->comfort);
    float pain = 0.28F * dying_away(pageant, plan->hurts_at);
    if (pain > 0) {
        scene->lift += 0.06F * pain * (float)sin(now * 45) * comfort_sway(scene->comfort);
        pain *= comfort_flicker(scene->comfort);
        scene->veil.wash = glms_vec4_muladds(scene->veil.wash, 1 - pain,
                                             (vec4s){{0.8F * pain, 0.2F * pain, 0.04F * pain, pain}});
    }
}

static void spring(const Pageant *pageant, Puppet *puppet) {
    double share = clamp01((moment_of(pageant) - pageant->charge.at) / CHARGE_SECONDS);
    Direction toward = pageant->charge.toward;
    float reach = 0.42F * (float)(share * share);
    vec3s leap = {{reach * (float)direction_dx(toward), 0.07F * (float)sin(G_PI * share),
                   reach * (float)direction_dy(toward)}};
    puppet->offset = glms_vec3_add(puppet->offset, leap);
    if (share > 0)
        puppet->actor.pose.facing = toward;
}

static Puppet puppet_of(const Pageant *pageant, const Stay *stay, Comfort comfort) {
    double now = moment_of(pageant);
    double share = stay->stops_at > stay->moves_at
                       ? clamp01((now - stay->moves_at) / (stay->stops_at - stay->moves_at))
                       : 0;
    bool is_alarmed = stay->after.alarm > stay->before.alarm;
    Puppet puppet = {.actor = now < stay->changes_at ? stay->before : stay->after,
                     .offset = glms_vec3_lerp(stay->from, stay->to, (float)share),
                     .grown = stay->is_spawned ? (float)ease((now - stay->since) / GROWING_SECONDS) : 1,
                     .flinch = dying_away(pageant, stay->hit_at),
                     .alarm = is_alarmed ? dying_away(pageant, stay->changes_at) : 0,
                     .is_flying = stay->is_thrown || stay->after.kind->gait == GAIT_FLY};
    // What flies by itself rolls once round in each cell, so it rests upright.
    float along = puppet.offset.x + puppet.offset.z;
    if (puppet.is_flying)
        puppet.spin =
            stay->is_thrown ? (float)now * (stay->after.kind->tool ? 26.0F : 8.0F) : GLM_PIf * 2 * along;
    else if (kind_roams(stay->after.kind))
        puppet.offset.y += 0.035F * fabsf(sinf(GLM_PIf * along)) * comfort_sway(comfort);
    if (stay->after.id == pageant->charge.roamer && !comfort.is_calm)
        spring(pageant, &puppet);
    return puppet;
}

int pageant_puppets(const Pageant *pageant, Place place, Comfort comfort, Puppet puppets[MOST_PUPPETS]) {
    const GArray *stays = pageant->plan.stays;
    double now = moment_of(pageant);
    int count = 0;
    for (const Stay *stay = g_hash_table_lookup(pageant->firsts, key_of(place));
         stay && stay < &g_array_index(stays, Stay, stays->len) && key_of(stay->place) == key_of(place) &&
         count < MOST_PUPPETS;
         stay++)
        if (now >= stay->since && now < stay->until)
            puppets[count++] = puppet_of(pageant, stay, comfort);
    return count;
}

const GArray *pageant_bursts(const Pageant *pageant) {
    return pageant->bursts;
}
