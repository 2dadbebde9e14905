#include "hair.h"

#include "strands.h"

enum { CORNROWS_PER_SIDE = 5, PLAIT_LINKS = 6 };

static Lock lock_of(const Sitter *sitter, float width, float wave, float stray) {
    return (Lock){.colour = sitter->face.hair, .width = width, .wave = wave, .stray = stray};
}

static const Material *underhair(Sitter *sitter) {
    return sitter_skin(sitter, colour_shade(sitter->face.hair, 0.4f));
}

// Keeps the scalp from showing between the locks.
static void cap(Sitter *sitter) {
    Sculpture *model = sitter->model;
    sculpt_part(model, underhair(sitter), 0);
    sculpt_egg(model, xyz(0, 3, -0.9f), xyz(7.1f + 0.5f * sitter->face.skull.breadth, 7.8f, 8.8f));
    sculpt_cut(model, underhair(sitter), 0);
    sculpt_egg(model, xyz(0, -1, 7), xyz(12, 8.3f, 6));
    sculpt_egg(model, xyz(0, -3, 1), xyz(12, 4.2f, 3.5f));
}

// The dark mass behind the neck.
static void backdrop(Sitter *sitter, float bottom) {
    sculpt_part(sitter->model, underhair(sitter), 0);
    sculpt_egg(sitter->model, xyz(0, 0.4f * bottom, -5), xyz(7.6f, -0.7f * bottom, 3.5f));
}

void hair_mane(Sitter *sitter) {
    Lock lock = lock_of(sitter, 3.8f, 1.1f, 1.2f);
    cap(sitter);
    backdrop(sitter, -15);
    strands_sweep(sitter, lock,
                  (Sweep){.first = PATH({2.4f, 7, 6, 0}, {-1.5f, 8, 7, 1.5f}, {-6, 3.5f, 5, 1},
                                        {-7.6f, -3, 3.5f, 1}, {-7.4f, -9, 3, 1}, {-9.5f, -14, 3, 1}),
                          .last = PATH({2, 9, -4, 0}, {-3, 10, -4, 1.6f}, {-8, 5, -4, 1.8f},
                                       {-9.6f, -2, -4, 1}, {-10, -8, -4, 1}, {-12.5f, -14, -3, 1}),
                          .count = 4});
    strands_sweep(sitter, lock,
                  (Sweep){.first = PATH({2.6f, 7, 5.5f, 0}, {5.4f, 6.5f, 4.6f, 1.2f}, {7, 2, 2.4f, 0.9f},
                                        {7.8f, -4, 1, 1}, {7, -9.5f, 2, 1}, {8.4f, -15, 4, 1}),
                          .last = PATH({2, 9, -5, 0}, {5.5f, 8.5f, -5, 1.5f}, {8, 3, -6, 1.6f},
                                       {9, -3, -6, 1}, {9.5f, -9, -5, 1}, {12, -15, -4, 1}),
                          .count = 4});
    strands_sweep(sitter, lock_of(sitter, 2.4f, 0.2f, 0.5f),
                  (Sweep){.first = PATH({2.6f, 7.5f, 5.5f, 0.3f}, {0.8f, 7.2f, 7, 1.7f},
                                        {-1.4f, 4.8f, 8, 1.2f}, {-2.6f, 2.4f, 8, 0.6f}),
                          .last = PATH({2.4f, 8.5f, 4.5f, 0.3f}, {-1.5f, 8.5f, 6, 2.3f},
                                       {-5.5f, 4.5f, 6, 1.8f}, {-6.6f, -2.5f, 5.5f, 0.8f}),
                          .count = 3});
}

void hair_curtains(Sitter *sitter, float bottom) {
    cap(sitter);
    backdrop(sitter, bottom);
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        strands_sweep(sitter, lock_of(sitter, 3.6f, 0.25f, 0.5f),
                      (Sweep){.first = PATH({0.1f, 7, 6, 0}, {3.6f, 6, 6, 0.7f}, {6.4f, 1.5f, 3.8f, 0.6f},
                                            {7.2f, 0.35f * bottom, 3.2f, 0.6f},
                                            {6.6f, 0.7f * bottom, 4.4f, 0.6f}, {6.4f, bottom, 7, 0.6f}),
                              .last = PATH({0.1f, 9, -4, 0}, {4.5f, 8.5f, -4, 0.8f}, {7.4f, 2, -4, 1},
                                           {8.4f, 0.3f * bottom, -4, 1}, {9, 0.6f * bottom, -3, 1},
                                           {10, bottom, -2, 1}),
                              .count = 5});
}

void hair_drawn_back(Sitter *sitter, vec3s gather, float loft) {
    Knot end = {0.5f, gather.y, gather.z, 0.3f};
    Path temple = PATH({4.4f, 5.8f, 4, -0.6f}, {5.6f, 6.6f, 1.5f, 0.3f + 0.5f * loft},
                       {4.4f, 4 + gather.y / 2, -3.5f, 0.5f}, end);
    cap(sitter);
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        Lock lock = lock_of(sitter, 2, 0.25f, 0.6f);
        strands_sweep(sitter, lock,
                      (Sweep){.first = PATH({0.6f, 5.6f, 6.4f, -0.6f}, {0.9f, 8.5f, 4, 0.3f + loft},
                                            {0.8f, 10, -2, 0.4f + 0.5f * loft}, end),
                              .last = temple,
                              .count = 4});
        strands_sweep(sitter, lock,
                      (Sweep){.first = temple,
                              .last = PATH({5.6f, 0.6f, 2.2f, -0.5f}, {6.5f, 2.2f, -0.5f, 0.4f},
                                           {5, gather.y / 2, -5.5f, 0.4f}, end),
                              .count = 5});
    }
}

void hair_fringe(Sitter *sitter) {
    strands_sweep(sitter, lock_of(sitter, 2.3f, 0.15f, 1.1f),
                  (Sweep){.first = PATH({-1, 8, 3, -0.2f}, {-4, 6, 5, 0.6f}, {-6.2f, 1.6f, 5, 0.5f}),
                          .last = PATH({2.5f, 8, 3, -0.2f}, {4.2f, 6.4f, 5.5f, 0.6f}, {5.2f, 2.8f, 6, 0.5f}),
                          .count = 6});
}

void hair_sidelocks(Sitter *sitter, float bottom) {
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        strands_sweep(sitter, lock_of(sitter, 3.2f, 0.6f, 1),
                      (Sweep){.first = PATH({5, 5.5f, 3, -0.3f}, {6.8f, 2 + 0.3f * bottom, 2.6f, 0.5f},
                                            {7.2f, bottom + 1, 2.6f, 0.4f}),
                              .last = PATH({4.5f, 5.5f, -4, -0.3f}, {7.4f, 2 + 0.3f * bottom, -5, 0.8f},
                                           {8, bottom - 1, -5, 0.6f}),
                              .count = 3});
}

void hair_tousled(Sitter *sitter) {
    Lock lock = lock_of(sitter, 2.8f, 0.3f, 2);
    cap(sitter);
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        strands_sweep(sitter, lock,
                      (Sweep){.first = PATH({3, 8, 3, 0.3f}, {6, 5, 3.5f, 1}, {7, 0.3f, 3, 0.5f}),
                              .last = PATH({3, 8, -5, 0.3f}, {7, 4, -5, 1.3f}, {8, -3, -6, 1.5f}),
                              .count = 5});
        strands_sweep(sitter, lock,
                      (Sweep){.first = PATH({0, 9, -1, 0}, {2, 9, 4, 1.4f}, {3 + side, 5, 8, 1.6f}),
                              .last = PATH({0, 9, -2, 0}, {5.4f, 8, -2, 1.4f}, {9.6f, 3 + 2 * side, -2, 2}),
                              .count = 4});
    }
    hair_fringe(sitter);
    strands_sweep(sitter, lock_of(sitter, 2.2f, 0.2f, 2),
                  (Sweep){.first = PATH({1, 9, 3, 0}, {-2.6f, 10.4f, 5, 1.9f}, {-8, 9, 5, 1}),
                          .last = PATH({2, 9, 1, 0}, {1.6f, 12, 2, 1}, {-1.6f, 14.4f, 2, 1}),
                          .count = 4});
}

void hair_wisps(Sitter *sitter) {
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        for (int tier = 0; tier < 3; tier++) {
            float y = 4 - 2.2f * tier;
            float z = 2 - 2.4f * tier;
            strands_sweep(
                sitter, lock_of(sitter, 1.7f, 0.3f, 1.2f),
                (Sweep){.first = PATH({5, y, z, -0.5f}, {7.4f, y - 0.8f, z - 1.6f, 0.3f},
                                      {9.6f, y - 3.6f, z - 2.6f, 1}),
                        .last = PATH({4, y, -4.5f, -0.5f}, {6, y - 2, -5.5f, 0.3f}, {8, y - 6.4f, -6, 1}),
                        .count = 3});
        }
}

void hair_tonsure(Sitter *sitter) {
    Lock lock = lock_of(sitter, 2.2f, 0, 0.5f);
    Path temple = PATH({4, 7.6f, 3, -0.1f}, {5.2f, 6, 4, 0.7f}, {5.6f, 3.4f, 4.2f, 0.4f});
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        strands_sweep(
            sitter, lock,
            (Sweep){.first = PATH({0.5f, 7.8f, 5, -0.1f}, {0.6f, 6.4f, 6.6f, 0.7f}, {0.6f, 4.4f, 7.4f, 0.4f}),
                    .last = temple,
                    .count = 5});
        strands_sweep(sitter, lock,
                      (Sweep){.first = temple,
                              .last = PATH({4, 7, -5, -0.1f}, {5.6f, 4, -5, 0.8f}, {5.6f, -1, -5, 0.4f}),
                              .count = 7});
    }
}

// Lobes that cross from either side in turn.
static void plait(Sitter *sitter, Path path, float radius, int links) {
    Sculpture *model = sitter->model;
    for (int i = 0; i < links; i++) {
        vec3s from = path_settled_at(sitter, &path, i / (links + 1.6f));
        vec3s to = path_settled_at(sitter, &path, (i + 2.6f) / (links + 1.6f));
        vec3s across =
            glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(to, from), sitter_outward(sitter, from)));
        float swing = i % 2 ? radius : -radius;
        vec3s root = advance(from, across, 0.15f * swing);
        vec3s belly = advance(mix(from, to, 0.3f), across, 0.6f * swing);
        vec3s tip = advance(advance(to, across, -0.25f * swing), sitter_outward(sitter, to), 0.3f * radius);
        int colour = colour_shade(sitter->face.hair, fabsf(sculpt_jitter(model, 0.18f)));
        sculpt_part(model, sitter_material(sitter, (Material){.colour = colour, .gloss = 0.2f}), 0);
        SCULPT_LIMB(model, {root.x, root.y, root.z, 0.3f * radius},
                    {belly.x, belly.y, belly.z, 0.62f * radius}, {tip.x, tip.y, tip.z, 0.3f * radius});
    }
}

void hair_cornrows(Sitter *sitter) {
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        for (int i = 0; i < CORNROWS_PER_SIDE; i++) {
            vec2s out = polar(1, 0.23f - 0.052f * i);
            plait(sitter,
                  PATH({5 * out.x, 1.5f + 4.6f * out.y, 5.6f - 0.7f * i, 0},
                       {5 * out.x, 2.5f + 5 * out.y, 1, 0.3f}, {2 * out.x, 7 + 2 * out.y, -4, 0.4f}),
                  0.95f, PLAIT_LINKS);
        }
    }
    plait(sitter, PATH({-3.5f, 10.4f, -5, 0}, {-3, 11, -0.5f, 0}, {3, 11, -0.5f, 0}, {3.5f, 10.4f, -5, 0}),
          1.5f, 8);
    plait(sitter,
          PATH({-2.4f, 12.4f, -5, 0}, {-1.8f, 12.8f, -2, 0}, {1.8f, 12.8f, -2, 0}, {2.4f, 12.4f, -5, 0}),
          1.2f, PLAIT_LINKS);
}

void hair_topknot(Sitter *sitter) {
    hair_drawn_back(sitter, xyz(0, 11, -2), 0);
    strands_sweep(
        sitter, lock_of(sitter, 2, 0, 0.6f),
        (Sweep){.first =
                    PATH({-0.4f, 10, -1, 0}, {-1.4f, 12.6f, 0, 0}, {1.5f, 13.4f, 0, 0}, {5, 11.5f, -1, 0}),
                .last = PATH({0.4f, 10, -2, 0}, {0.8f, 13, -2, 0}, {4, 13.6f, -3, 0}, {7, 8.6f, -5, 0}),
                .count = 4});
}

void hair_parted(Sitter *sitter) {
    cap(sitter);
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        strands_sweep(sitter, lock_of(sitter, 2.6f, 0, 0.2f),
                      (Sweep){.first = PATH({0.1f, 6.6f, 6, -0.2f}, {3.6f, 5.6f, 6, 0.2f},
                                            {6.2f, 1.6f, 3.6f, 0.2f}, {6.6f, -6, 1.6f, 0.3f}),
                              .last = PATH({0.1f, 8.6f, 3, -0.2f}, {4.2f, 7.4f, 3, 0.2f},
                                           {6.4f, 3, 1.6f, 0.2f}, {6.6f, -5, 0, 0.3f}),
                              .count = 3});
}

void hair_braids(Sitter *sitter) {
    hair_parted(sitter);
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        strands_sweep(sitter, lock_of(sitter, 3.2f, 0, 0.2f),
                      (Sweep){.first = PATH({0.1f, 8, 4, 0.1f}, {4.2f, 7.4f, 4, 0.8f}, {7, 2.6f, 2.4f, 0.8f},
                                            {8.4f, -5, 1, 0.8f}),
                              .last = PATH({0.1f, 9, -4, 0}, {4.5f, 8.5f, -4, 0.8f}, {7.4f, 3, -3, 1},
                                           {8.4f, -4, -1, 1}),
                              .count = 4});
        plait(sitter, PATH({7.6f, 0, 1, 1}, {8.4f, -7, 3.6f, 1}, {8, -14, 7.4f, 1}, {8.4f, -24, 11, 1}), 1.9f,
              17);
    }
}

void hair_crop(Sitter *sitter, int streak) {
    Lock lock = lock_of(sitter, 3.2f, 0.3f, 0.8f);
    cap(sitter);

    strands_sweep(
        sitter, lock,
        (Sweep){.first = PATH({3.6f, 6.4f, 5, -0.2f}, {-0.5f, 8.6f, 6, 1.7f}, {-5.6f, 4.6f, 5, 1.2f},
                              {-7.2f, -2, 3.6f, 0.8f}, {-6, -9, 4.4f, 0.8f}),
                .last = PATH({3.6f, 8.4f, -4, 0}, {-1, 10, -4, 1.4f}, {-6.6f, 6, -4, 1.4f},
                             {-8.4f, -1, -4, 1}, {-8, -8, -3, 1}),
                .count = 5});
    strands_sweep(
        sitter, lock_of(sitter, 2.4f, 0, 0.4f),
        (Sweep){.first = PATH({4.4f, 6.4f, 4, -0.2f}, {5.6f, 6.6f, 0, 0.4f}, {5, 4, -7, 0.5f}),
                .last = PATH({6, 1.4f, 2.4f, -0.2f}, {6.4f, 2, -1.6f, 0.3f}, {5.6f, -4, -5.6f, 0.6f}),
                .count = 4});
    lock.colour = streak;
    lock.width = 1.8f;
    strands_lock(
        sitter, lock,
        PATH({2.6f, 6.2f, 6, 0}, {-0.6f, 7.4f, 7, 2}, {-4.8f, 4.2f, 6.4f, 1.6f}, {-6.6f, -3.6f, 5.4f, 1}));
}
