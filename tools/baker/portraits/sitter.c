#include "sitter.h"

#include "head.h"
#include "ink.h"
#include "march.h"

enum { PORTRAIT_SIZE = 320, SETTLING_STEPS = 60 };

// The shoulders follow the head by this share of its turn.
static const float BODY_TURN = 0.45f;

static void push_body(Sitter *sitter) {
    float yaw = sitter->face.turn.yaw;
    sculpt_push(sitter->model, (Placement){.at = xyz(-0.05f * yaw, 0, 0), .yaw = BODY_TURN * yaw});
}

// Pivots close behind the eyes, which so stay in one place in every picture.
static void push_head(Sitter *sitter) {
    Turn turn = sitter->face.turn;
    Placement placement = {.yaw = turn.yaw, .pitch = turn.pitch, .roll = turn.roll};
    Frame turned = frame_place(frame_identity(), placement);
    placement.at = xyz(-3 * turned.z.x, -7 * turned.z.y, 0);
    sculpt_push(sitter->model, placement);
}

Sitter *sitter_create(const Face *face) {
    return sitter_create_at(face, (Placement){0});
}

Sitter *sitter_create_at(const Face *face, Placement eyes) {
    Sitter *sitter = g_new(Sitter, 1);
    *sitter =
        (Sitter){.model = sculpture_create((guint32)face->skin), .face = *face, .at = face_landmarks(face)};
    sculpt_push(sitter->model, eyes);
    push_body(sitter);
    head_neck(sitter);
    sculpt_pop(sitter->model);
    push_head(sitter);
    head_sculpt(sitter);
    sitter_cover_head(sitter);
    return sitter;
}

Sitter sitter_lend_head(Sculpture *model, const Face *face) {
    Sitter sitter = {.model = model, .face = *face, .at = face_landmarks(face)};
    head_neck(&sitter);
    head_sculpt(&sitter);
    sitter_cover_head(&sitter);
    return sitter;
}

void sitter_destroy(Sitter *sitter) {
    sculpture_destroy(sitter->model);
    g_free(sitter);
}

void sitter_cover_head(Sitter *sitter) {
    sitter->ground = (Ground){.part = sitter->model->parts->len - 1, .core_bottom = -21, .core_top = 2};
}

void sitter_shoulders(Sitter *sitter, const Material *material) {
    Sculpture *model = sitter->model;
    float reach = 13 + 2.5f * sitter->face.skull.ruggedness + sitter->face.skull.breadth;
    sculpt_pop(model);
    push_body(sitter);
    sculpt_part(model, material, 2.5f);
    sculpt_lumps(model, (Lumps){.height = 0.35f, .frequency = 0.4f, .grain = xyz(0, 1, -0.7f)});
    sculpt_egg(model, xyz(0, -24.5f, -2), xyz(reach, 11.5f, 9.5f));
    for (int side = 0; sculpt_side(model, side); side++)
        SCULPT_LIMB(model, {3, -14.6f, -4, 3.6f}, {8, -17.6f, -3.5f, 4.2f}, {reach - 1, -20.4f, -3, 5});
    sitter->ground =
        (Ground){.part = model->parts->len - 1, .core_bottom = -26, .core_top = -24, .core_z = -3};
}

Image *sitter_draw(const Sitter *sitter) {
    return ink_draw(sitter->model, (Framing){.size = PORTRAIT_SIZE, .centre = xy(0, -2.1f), .span = 35});
}

vec3s sitter_outward(const Sitter *sitter, vec3s point) {
    Ground ground = sitter->ground;
    vec3s core = xyz(0, glm_clamp(point.y, ground.core_bottom, ground.core_top), ground.core_z);
    return glms_vec3_normalize(glms_vec3_sub(point, core));
}

vec3s sitter_settle(const Sitter *sitter, vec3s point, float lift) {
    const GArray *frames = sitter->model->frames;
    const Frame *frame = &g_array_index(frames, Frame, frames->len - 1);
    const Part *part = &g_array_index(sitter->model->parts, Part, sitter->ground.part);
    vec3s outward = sitter_outward(sitter, point);
    for (int i = 0; i < SETTLING_STEPS; i++) {
        float shortfall = lift - march_part_distance(part, frame_to_world(frame, point));
        if (shortfall < 0.01f)
            break;
        point = advance(point, outward, 0.8f * shortfall);
    }
    return point;
}

const Material *sitter_material(Sitter *sitter, Material material) {
    Material *kept = g_memdup2(&material, sizeof material);
    g_ptr_array_add(sitter->model->materials, kept);
    return kept;
}

const Material *sitter_skin(Sitter *sitter, int colour) {
    float grime = 0.03f + 0.08f * sitter->face.age;
    return sitter_material(sitter,
                           (Material){.colour = colour, .stain = colour_shade(colour, 0.5f), .grime = grime});
}

const Material *sitter_cloth(Sitter *sitter, int colour) {
    return sitter_material(sitter,
                           (Material){.colour = colour, .stain = colour_shade(colour, 0.6f), .grime = 0.25f});
}

int colour_blend(int from, int to, float amount) {
    vec3s colour = glms_vec3_scale(mix(rgb(from), rgb(to), saturate(amount)), 255);
    return (int)colour.x << 16 | (int)colour.y << 8 | (int)colour.z;
}

int colour_shade(int colour, float amount) {
    return colour_blend(colour, 0x240a0c, amount);
}
