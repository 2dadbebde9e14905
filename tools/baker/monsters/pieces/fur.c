#include "fur.h"

static const float GOLDEN_ANGLE = 2.4f;

// The directions at the root of a clump.
typedef struct {
    vec3s root, along, out, across;
} Follicle;

void fur_part(Sculpture *model, const Material *material, float blend, vec3s grain) {
    sculpt_part(model, material, blend);
    sculpt_lumps(model, (Lumps){.height = 0.36f, .frequency = 0.85f, .grain = grain});
}

static Follicle follicle_at(const Path *body, float share, float angle) {
    Knot centre = path_at(body, share);
    vec3s along = path_heading(body, share);
    vec3s out = glms_vec3_rotate(glms_vec3_normalize(glms_vec3_ortho(along)), angle, along);
    return (Follicle){.root = advance(knot_point(centre), out, centre.radius),
                      .along = along,
                      .out = out,
                      .across = glms_vec3_cross(along, out)};
}

// `offset` is across, out and along.
static vec3s beside(const Follicle *follicle, vec3s offset) {
    vec3s point = advance(follicle->root, follicle->across, offset.x);
    return advance(advance(point, follicle->out, offset.y), follicle->along, offset.z);
}

// Three strands side by side make a flat clump with a split end. All bend in the same S.
static void clump(Sculpture *model, const Follicle *follicle, const Fur *fur) {
    float size = 1 + sculpt_jitter(model, 0.35f);
    float sway = sculpt_jitter(model, 0.3f);
    float lift = fur->lift * (1 + sculpt_jitter(model, 0.5f));
    float radius = 0.27f * fur->width * size;
    for (int strand = -1; strand <= 1; strand++) {
        float reach = fur->length * size * (strand ? 0.72f + sculpt_jitter(model, 0.15f) : 1);
        float x = strand * 1.25f * radius;
        vec3s belly = beside(follicle, xyz(x - 0.2f * sway * reach, 0.25f * lift * reach, 0.35f * reach));
        vec3s neck = beside(follicle, xyz(x + 0.2f * sway * reach, 0.5f * lift * reach, 0.7f * reach));
        vec3s tip = beside(follicle, xyz(x + sway * reach, lift * reach, reach));
        Knot bend = knot_at(advance(neck, fur->wind, 0.4f * reach), 0.62f * radius);
        sculpt_join(model, fur->material, 0.15f * radius);
        SCULPT_LIMB(model, knot_at(beside(follicle, xyz(x, -radius, 0)), radius),
                    knot_at(advance(belly, fur->wind, 0.1f * reach), radius), bend,
                    knot_at(advance(tip, fur->wind, reach), 0.08f));
        if (fur->tips && strand == 0) {
            sculpt_paint(model, fur->tips, radius);
            SCULPT_LIMB(model, knot_at(knot_point(bend), 1.4f * radius),
                        knot_at(advance(tip, fur->wind, reach), radius));
        }
    }
}

void fur_limb(Sculpture *model, Path body, Fur fur) {
    sculpt_join(model, fur.material, 0.3f * fur.width);
    path_limb(model, body);
    for (int i = 0; i < fur.clumps; i++) {
        Follicle follicle =
            follicle_at(&body, (i + 0.5f) / fur.clumps, i * GOLDEN_ANGLE + sculpt_jitter(model, 0.3f));
        clump(model, &follicle, &fur);
    }
}
