#include "beard.h"

#include "strands.h"

static Lock bristles(const Sitter *sitter, float width) {
    return (Lock){.colour = sitter->face.hair, .width = width, .wave = 0.2f, .stray = 0.6f};
}

void beard_goatee(Sitter *sitter, float drop) {
    float lip = sitter->at.mouth_y - 1.5f - sitter->face.expression.teeth;
    float chin = sitter->at.chin_y;
    strands_sweep(sitter, bristles(sitter, 1.9f),
                  (Sweep){.first = PATH({-1.5f, lip - 0.4f, 6, -0.1f}, {-1.5f, chin, 7.6f, 0.7f},
                                        {-0.5f, chin - drop, 8, 0.5f}),
                          .last = PATH({1.5f, lip - 0.4f, 6, -0.1f}, {1.5f, chin, 7.6f, 0.7f},
                                       {0.5f, chin - drop, 8, 0.5f}),
                          .count = 3});
}

void beard_full(Sitter *sitter, float drop) {
    Sculpture *model = sitter->model;
    float mouth = sitter->at.mouth_y;
    float chin = sitter->at.chin_y;
    sculpt_part(model, sitter_skin(sitter, colour_shade(sitter->face.hair, 0.4f)), 0);
    sculpt_egg(model, xyz(0, chin + 0.5f, 3.4f), xyz(4.4f, 1.5f + 0.5f * drop, 3.4f));
    for (int side = 0; sculpt_side(model, side); side++) {
        Path cheek = PATH({4.8f, -4.2f, 4, -0.2f}, {5.2f, chin + 2, 4.4f, 0.9f},
                          {3.4f, chin - 0.65f * drop, 5.6f, 0.6f});
        strands_sweep(sitter, bristles(sitter, 2.4f),
                      (Sweep){.first = PATH({6, 0.6f, 1.8f, -0.2f}, {6, -4.5f, 1.4f, 0.7f},
                                            {5.4f, chin + 1 - 0.3f * drop, 2, 0.7f}),
                              .last = cheek,
                              .count = 3});
        strands_sweep(sitter, bristles(sitter, 2.4f),
                      (Sweep){.first = cheek,
                              .last = PATH({2.6f, mouth - 0.8f, 6, -0.2f}, {2.5f, chin, 7, 0.8f},
                                           {1.2f, chin - 0.95f * drop, 7.6f, 0.5f}),
                              .count = 3});
    }
    beard_goatee(sitter, drop + 0.5f);
}

void beard_moustache(Sitter *sitter, Moustache moustache) {
    float mouth = sitter->at.mouth_y;
    Lock lock = {.colour = sitter->face.hair, .width = moustache.thickness};
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        strands_lock(sitter, lock,
                     PATH({0.3f, mouth + 1.25f, 7, 0.2f}, {1.7f, mouth + 0.9f, 7, 0.55f},
                          {0.3f * moustache.reach + 2, mouth - 0.2f * moustache.drop, 7, 0.8f},
                          {moustache.reach, mouth - moustache.drop, 7, 0.9f}));
}

void beard_whiskers(Sitter *sitter) {
    for (int side = 0; sculpt_side(sitter->model, side); side++)
        strands_sweep(
            sitter, bristles(sitter, 2),
            (Sweep){.first = PATH({6, 2, 1.8f, -0.2f}, {6.6f, -2.5f, 1.6f, 0.8f}, {7, -7.5f, 1.6f, 0.9f}),
                    .last = PATH({5.4f, -3, 3.6f, -0.2f}, {5.4f, -5.5f, 4.4f, 0.6f}, {5.4f, -9, 4.4f, 0.7f}),
                    .count = 4});
}

void beard_bushy_brows(Sitter *sitter) {
    Lock lock = {.colour = sitter->face.hair, .width = 0.7f};
    for (int side = 0; sculpt_side(sitter->model, side); side++) {
        float raised = 0.8f * face_on_side(sitter->face.expression.raised_brow, side);
        float inner = 1.8f - 0.6f * sitter->face.expression.frown;
        strands_lock(sitter, lock,
                     PATH({1.2f, inner + 0.4f * raised, 7, -0.1f}, {3.6f, 2.2f + raised, 6, 0.15f},
                          {6.4f, 1.9f + raised, 5.6f, 0.5f}));
    }
}
