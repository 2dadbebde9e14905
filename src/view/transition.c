#include "view/transition.h"

#include "base/curve.h"
#include "view/dimensions.h"

#include <math.h>

double transition_seconds(const Feature *feature) {
    static const double seconds[TRANSITION_COUNT] = {[TRANSITION_FADE] = 0.45,
                                                     [TRANSITION_WIPE] = 0.5,
                                                     [TRANSITION_SLIDE] = 0.5,
                                                     [TRANSITION_STAIRS] = 0.8,
                                                     [TRANSITION_FALL] = 0.8};
    return feature_is_link(feature) ? seconds[feature->transition] : 0.55;
}

void veil_darken(Veil *veil, float share) {
    for (int channel = 0; channel < 4; channel++)
        veil->wash.raw[channel] *= 1 - share;
    veil->wash.w += share;
}

// A share of 1 brings the eye from behind the party to its place.
static void lean_in(Scene *scene, double share) {
    scene->eye.x += (scene->party.x - scene->eye.x) * share;
    scene->eye.z += (scene->party.z - scene->eye.z) * share;
}

// In each of these, `away` is 0 in full view and 1 at the moment of change.

static void take_stairs(const Feature *link, double away, bool is_leaving, Scene *scene) {
    double upward = link->kind == FEATURE_STAIRS && link->leads_up ? 1 : -1;
    double tread = 0.018 * sin(away * 4 * G_PI);
    scene->lift = (float)((is_leaving ? 0.24 * upward : -0.1 * upward) * away + tread);
    lean_in(scene, is_leaving ? 1.2 * away : 0);
    veil_darken(&scene->veil, (float)ease(1.5 * away - 0.45));
}

static void fall(const Feature *link, double away, bool is_leaving, Scene *scene) {
    if (is_leaving) {
        // Only a pit has a hole to fall down.
        scene->lift = (float)(-away * away * (link->kind == FEATURE_PIT ? 1.1 : 0.15));
        lean_in(scene, ease(2 * away));
    } else {
        const double landing = 0.45;
        double drop = (1 - away) / (1 - landing);
        scene->lift = (float)(away > landing ? 0.55 * (1 - drop * drop) : -0.1 * sin(G_PI * away / landing));
    }
    veil_darken(&scene->veil, (float)ease(2.5 * away - 1.45));
}

static void sweep(double away, bool is_leaving, bool slides, Veil *veil) {
    float covered = (float)ease(away);
    veil->curtain_start = is_leaving ? 1 - covered : 0;
    veil->curtain_end = is_leaving ? 1 : covered;
    if (slides)
        veil->slide = is_leaving ? -covered : covered;
}

// It passes through the dark, so that the party cannot count the turns.
static void spin(double away, bool is_leaving, Scene *scene) {
    scene->party.yaw += (is_leaving ? 200 : -200) * away * away;
    Camera camera = camera_at(scene->party);
    scene->eye = camera_eye(&camera);
    veil_darken(&scene->veil, (float)ease(1.6 * away - 0.4));
}

static void spring(double t, Scene *scene) {
    float pain = 0.4F * (float)(1 - ease(t)) * comfort_flicker(scene->comfort);
    scene->spikes = (float)MIN(ease(8 * t), ease(3 * (1 - t)));
    scene->lift = (float)(0.03 * sin(t * 6 * G_PI) * (1 - t)) * comfort_sway(scene->comfort);
    scene->veil.wash = (vec4s){{0.6F * pain, 0.05F * pain, 0.05F * pain, pain}};
}

void transition_apply(const Feature *feature, double t, Scene *scene) {
    bool is_leaving = t < 0.5;
    double away = 1 - fabs(2 * t - 1);
    if (feature->kind == FEATURE_TRAP)
        spring(t, scene);
    else if (scene->comfort.is_calm)
        veil_darken(&scene->veil, (float)ease(1.25 * away));
    else if (feature->kind == FEATURE_SPINNER)
        spin(away, is_leaving, scene);
    else if (feature->transition == TRANSITION_STAIRS)
        take_stairs(feature, away, is_leaving, scene);
    else if (feature->transition == TRANSITION_FALL)
        fall(feature, away, is_leaving, scene);
    else if (feature->transition == TRANSITION_FADE)
        veil_darken(&scene->veil, (float)ease(away));
    else
        sweep(away, is_leaving, feature->transition == TRANSITION_SLIDE, &scene->veil);
}
