#include "march.h"

#include "noise.h"

enum { TILE_SIZE = 8 };

static const float GRAIN_SQUASH = 0.85f;
static const Hit MISS = {.depth = -1000};

// The strokes of one part that come near a tile of pixels, and the depths between which they lie.
typedef struct {
    const Part *part;
    int part_number;
    GPtrArray *strokes;
    float front, back;
} Shortlist;

static float stroke_distance(const Stroke *stroke, vec3s point) {
    return stroke->frame.scale * shape_distance(&stroke->shape, frame_to_local(&stroke->frame, point));
}

static float smooth_min(float a, float b, float blend) {
    float overlap = glm_max(blend - fabsf(a - b), 0);
    return glm_min(a, b) - overlap * overlap / (4 * blend);
}

static float apply_stroke(const Stroke *stroke, float to_stroke, float distance) {
    if (stroke->tool == TOOL_CUT)
        return -smooth_min(-distance, to_stroke, stroke->blend);
    return smooth_min(distance, to_stroke, stroke->blend);
}

static float lump_at(Lumps lumps, vec3s point) {
    vec3s squashed = advance(point, lumps.grain, -GRAIN_SQUASH * glms_vec3_dot(point, lumps.grain));
    return lumps.height * noise_solid(squashed, lumps.frequency);
}

static float part_distance(const Shortlist *list, vec3s point) {
    float distance = -MISS.depth;
    for (guint i = 0; i < list->strokes->len; i++) {
        const Stroke *stroke = list->strokes->pdata[i];
        if (stroke->tool != TOOL_PAINT)
            distance = apply_stroke(stroke, stroke_distance(stroke, point), distance);
    }
    Lumps lumps = list->part->lumps;
    if (lumps.height > 0 && distance < 3 * lumps.height)
        distance += lump_at(lumps, point);
    return distance;
}

// The surface belongs to the last stroke that moved or painted it.
static void find_material(const Shortlist *list, Hit *hit) {
    float distance = -MISS.depth;
    for (guint i = 0; i < list->strokes->len; i++) {
        const Stroke *stroke = list->strokes->pdata[i];
        float to_stroke = stroke_distance(stroke, hit->point);
        float cover;
        if (stroke->tool == TOOL_PAINT) {
            cover = ramp(stroke->blend, -stroke->blend, to_stroke);
        } else {
            cover = stroke->tool == TOOL_CUT ? -to_stroke > distance : to_stroke < distance;
            distance = apply_stroke(stroke, to_stroke, distance);
        }
        hit->colour = mix(hit->colour, rgb(stroke->material->colour), cover);
        if (cover > 0.5f)
            hit->material = stroke->material;
    }
}

static vec3s find_normal(const Shortlist *list, vec3s point, float step) {
    float here = part_distance(list, point);
    vec3s slope;
    for (int axis = 0; axis < 3; axis++) {
        vec3s beside = point;
        beside.raw[axis] += step;
        slope.raw[axis] = part_distance(list, beside) - here;
    }
    return glms_vec3_normalize(slope);
}

static vec3s ray_origin(const Camera *camera, float x, float y) {
    vec3s on_film = xyz(x / camera->size - 0.5f, 0.5f - y / camera->size, 0);
    return frame_to_world(&camera->frame, glms_vec3_scale(on_film, camera->span));
}

// Marches one ray, as thick as the tile, against the stroke alone.
static void shortlist_stroke(Shortlist *list, const Stroke *stroke, const Camera *camera, vec3s origin) {
    float pixel = march_pixel_width(camera);
    float margin = 0.75f * TILE_SIZE * pixel + 1.3f * stroke->blend + list->part->lumps.height;
    vec3s offset = glms_vec3_sub(stroke->bounds.centre, origin);
    float middle = glms_vec3_dot(offset, camera->frame.z);
    float reach = stroke->bounds.radius + margin;
    if (glms_vec3_norm2(offset) - middle * middle > reach * reach)
        return;
    float depth = middle + reach;
    while (depth > middle - reach) {
        float clearance = stroke_distance(stroke, advance(origin, camera->frame.z, depth)) - margin;
        if (clearance <= pixel)
            break;
        depth -= clearance;
    }
    if (depth <= middle - reach)
        return;
    g_ptr_array_add(list->strokes, (void *)stroke);
    if (stroke->tool == TOOL_JOIN) {
        list->front = glm_max(list->front, depth);
        list->back = glm_min(list->back, middle - reach);
    }
}

static void march_ray(const Shortlist *list, const Camera *camera, vec3s origin, Hit *hit) {
    float pixel = march_pixel_width(camera);
    float depth = list->front;
    while (depth > list->back && depth > hit->depth) {
        vec3s point = advance(origin, camera->frame.z, depth);
        float distance = part_distance(list, point);
        if (distance <= 0.4f * pixel) {
            *hit = (Hit){.part = list->part_number,
                         .depth = depth - distance,
                         .point = point,
                         .normal = find_normal(list, point, 0.6f * pixel)};
            find_material(list, hit);
            return;
        }
        depth -= 0.9f * distance;
    }
}

static void march_tile(View *view, Shortlist *list, int left, int top) {
    const Camera *camera = &view->camera;
    g_ptr_array_set_size(list->strokes, 0);
    list->front = -INFINITY;
    list->back = INFINITY;
    vec3s middle = ray_origin(camera, left + TILE_SIZE / 2.0f, top + TILE_SIZE / 2.0f);
    for (guint i = 0; i < list->part->strokes->len; i++)
        shortlist_stroke(list, &g_array_index(list->part->strokes, Stroke, i), camera, middle);
    if (list->front <= list->back)
        return;
    for (int y = top; y < MIN(top + TILE_SIZE, camera->size); y++)
        for (int x = left; x < MIN(left + TILE_SIZE, camera->size); x++)
            march_ray(list, camera, ray_origin(camera, x + 0.5f, y + 0.5f),
                      &view->hits[y * camera->size + x]);
}

View *march_view(const Sculpture *model, Camera camera) {
    View *view = g_malloc(sizeof(View) + sizeof(Hit) * camera.size * camera.size);
    view->camera = camera;
    for (int i = 0; i < camera.size * camera.size; i++)
        view->hits[i] = MISS;
    g_autoptr(GPtrArray) strokes = g_ptr_array_new();
    for (guint i = 0; i < model->parts->len; i++) {
        Shortlist list = {
            .part = &g_array_index(model->parts, Part, i), .part_number = (int)i + 1, .strokes = strokes};
        for (int top = 0; top < camera.size; top += TILE_SIZE)
            for (int left = 0; left < camera.size; left += TILE_SIZE)
                march_tile(view, &list, left, top);
    }
    return view;
}

float march_part_distance(const Part *part, vec3s point) {
    g_autoptr(GPtrArray) strokes = g_ptr_array_new();
    for (guint i = 0; i < part->strokes->len; i++)
        g_ptr_array_add(strokes, &g_array_index(part->strokes, Stroke, i));
    return part_distance(&(Shortlist){.part = part, .strokes = strokes}, point);
}

const Hit *march_hit_at(const View *view, float x, float y) {
    int size = view->camera.size;
    bool inside = x >= 0 && y >= 0 && x < size && y < size;
    return inside ? &view->hits[(int)y * size + (int)x] : &MISS;
}
