#include "app/nursery.h"

#include "load/world_loader.h"

#include <math.h>
#include <string.h>

// A 32x32 floor gains a room at this pace, and a larger one as much faster as it is larger.
static const double SECONDS_FOR_A_ROOM = 0.18;
static const double USUAL_AREA = 32 * 32;

static void uproot(Nursery *nursery) {
    if (nursery_is_done(nursery))
        survey_clear(&nursery->survey);
    g_clear_pointer(&nursery->dungeon, dungeon_destroy);
    g_clear_pointer(&nursery->world, world_destroy);
    g_clear_pointer(&nursery->text, g_free);
    g_clear_pointer(&nursery->grower, grower_destroy);
}

static void replant(Nursery *nursery) {
    uproot(nursery);
    nursery->grower = grower_create(&nursery->recipe, nursery->recipe.depth);
    nursery->seconds_to_step = SECONDS_FOR_A_ROOM;
}

Nursery *nursery_create(const Generator *generator, const char *data_folder, Recipe recipe) {
    Nursery *nursery = g_new(Nursery, 1);
    *nursery = (Nursery){.generator = generator, .data_folder = data_folder, .recipe = recipe};
    replant(nursery);
    return nursery;
}

void nursery_destroy(Nursery *nursery) {
    uproot(nursery);
    g_free(nursery);
}

// It fails only if the game's data has been broken meanwhile, and then the bare rooms stay on show.
static void finish(Nursery *nursery) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_create();
    g_free(nursery->text);
    nursery->text = generate_world(nursery->generator, &nursery->recipe);
    nursery->world = world_load_bytes("generated.xml", nursery->text, strlen(nursery->text),
                                      nursery->data_folder, diagnostics);
    nursery->is_running &= nursery->world != NULL;
    if (!nursery->world)
        return;
    nursery->dungeon = dungeon_create(nursery->world, NORMAL_DIFFICULTY);
    nursery->survey = survey_of(nursery->dungeon, 0);
}

static void step(Nursery *nursery) {
    if (!nursery_is_done(nursery) && !grower_step(nursery->grower))
        finish(nursery);
}

void nursery_press(Nursery *nursery, Control control) {
    Recipe *recipe = &nursery->recipe;
    if (control == CONTROL_SPACE) {
        nursery->is_running = false;
        step(nursery);
    } else if (control == CONTROL_ENTER || control == CONTROL_KP_ENTER) {
        nursery->wants_to_walk = nursery_is_done(nursery);
        nursery->is_running = !nursery->is_running;
    } else if (control == CONTROL_RIGHT || control == CONTROL_LEFT) {
        recipe->seed += control == CONTROL_RIGHT ? 1 : -(uint64_t)(recipe->seed > 0);
        replant(nursery);
    } else if (control == CONTROL_TAB) {
        recipe->growth = (recipe->growth + 1) % GROWTH_COUNT;
        replant(nursery);
    } else if (control == CONTROL_ESCAPE) {
        nursery->wants_to_quit = true;
    }
}

static bool is_growing(const Nursery *nursery) {
    return nursery->is_running && !nursery_is_done(nursery);
}

bool nursery_advance(Nursery *nursery, double seconds) {
    if (!is_growing(nursery))
        return false;
    nursery->seconds_to_step -= fmin(seconds, SECONDS_FOR_A_ROOM);
    bool is_due = nursery->seconds_to_step <= 0;
    while (nursery->seconds_to_step <= 0 && is_growing(nursery)) {
        step(nursery);
        nursery->seconds_to_step +=
            SECONDS_FOR_A_ROOM * fmin(1, USUAL_AREA / plan_area(nursery->grower->plan));
    }
    return is_due;
}

double nursery_rest(const Nursery *nursery) {
    return is_growing(nursery) ? fmax(nursery->seconds_to_step, 0) : INFINITY;
}
