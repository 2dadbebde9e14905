#include "sculpture.h"

// Blending divides by the width.
static const float SHARPEST_BLEND = 0.001f;

static void clear_part(void *part) {
    g_array_unref(((Part *)part)->strokes);
}

static Part *current_part(Sculpture *model) {
    g_assert(model->parts->len > 0);
    return &g_array_index(model->parts, Part, model->parts->len - 1);
}

static Frame *current_frame(Sculpture *model) {
    return &g_array_index(model->frames, Frame, model->frames->len - 1);
}

Sculpture *sculpture_create(guint32 seed) {
    Sculpture *model = g_new(Sculpture, 1);
    *model = (Sculpture){.parts = g_array_new(false, false, sizeof(Part)),
                         .frames = g_array_new(false, false, sizeof(Frame)),
                         .random = g_rand_new_with_seed(seed),
                         .materials = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(model->parts, clear_part);
    Frame world = frame_identity();
    g_array_append_val(model->frames, world);
    return model;
}

void sculpture_destroy(Sculpture *model) {
    g_array_unref(model->parts);
    g_array_unref(model->frames);
    g_rand_free(model->random);
    g_ptr_array_unref(model->materials);
    g_free(model);
}

static void choose_tool(Sculpture *model, Tool tool, const Material *material, float blend) {
    model->next = (Stroke){.tool = tool, .material = material, .blend = blend + SHARPEST_BLEND};
}

void sculpt_part(Sculpture *model, const Material *material, float blend) {
    Part part = {.strokes = g_array_new(false, false, sizeof(Stroke))};
    g_array_append_val(model->parts, part);
    sculpt_join(model, material, blend);
}

void sculpt_join(Sculpture *model, const Material *material, float blend) {
    choose_tool(model, TOOL_JOIN, material, blend);
}

void sculpt_cut(Sculpture *model, const Material *material, float blend) {
    choose_tool(model, TOOL_CUT, material, blend);
}

void sculpt_paint(Sculpture *model, const Material *material, float blend) {
    choose_tool(model, TOOL_PAINT, material, blend);
}

void sculpt_lumps(Sculpture *model, Lumps lumps) {
    const Frame *frame = current_frame(model);
    vec3s grain = glms_vec3_sub(frame_to_world(frame, lumps.grain), frame->origin);
    current_part(model)->lumps = (Lumps){.height = lumps.height * frame->scale,
                                         .frequency = lumps.frequency / frame->scale,
                                         .grain = glms_vec3_normalize(grain)};
}

void sculpt_push(Sculpture *model, Placement placement) {
    Frame frame = frame_place(*current_frame(model), placement);
    g_array_append_val(model->frames, frame);
}

void sculpt_push_facing(Sculpture *model) {
    const Frame *frame = current_frame(model);
    sculpt_push(model, (Placement){.yaw = glm_deg(atan2f(frame->x.z, frame->z.z))});
}

void sculpt_pop(Sculpture *model) {
    g_assert(model->frames->len > 1);
    g_array_set_size(model->frames, model->frames->len - 1);
}

bool sculpt_side(Sculpture *model, int side) {
    // The second flip restores the frame as the loop ends.
    if (side > 0)
        current_frame(model)->x = glms_vec3_negate(current_frame(model)->x);
    return side < 2;
}

static void add_shape(Sculpture *model, const Shape *shape) {
    Stroke stroke = model->next;
    stroke.shape = *shape;
    stroke.frame = *current_frame(model);
    stroke.blend *= stroke.frame.scale;
    Sphere bounds = shape_bounds(shape);
    stroke.bounds = (Sphere){.centre = frame_to_world(&stroke.frame, bounds.centre),
                             .radius = bounds.radius * stroke.frame.scale};
    g_array_append_val(current_part(model)->strokes, stroke);
}

void sculpt_egg(Sculpture *model, vec3s centre, vec3s radii) {
    add_shape(model, &(Shape){.kind = SHAPE_EGG, .egg = {.centre = centre, .radii = radii}});
}

void sculpt_ball(Sculpture *model, vec3s centre, float radius) {
    sculpt_egg(model, centre, glms_vec3_broadcast(radius));
}

void sculpt_plate(Sculpture *model, Plate plate) {
    add_shape(model, &(Shape){.kind = SHAPE_PLATE, .plate = plate});
}

void sculpt_lathe(Sculpture *model, Lathe lathe) {
    add_shape(model, &(Shape){.kind = SHAPE_LATHE, .lathe = lathe});
}

void sculpt_facet(Sculpture *model, Facet facet) {
    add_shape(model, &(Shape){.kind = SHAPE_FACET, .facet = facet});
}

void sculpt_limb(Sculpture *model, const Knot *knots, int count) {
    add_shape(model, &(Shape){.kind = SHAPE_LIMB, .limb = shape_limb_through(knots, count)});
}

float sculpt_jitter(Sculpture *model, float reach) {
    return (float)g_rand_double_range(model->random, -reach, reach);
}
